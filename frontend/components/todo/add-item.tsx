import { useRef, useState } from "preact/hooks";
import type { TodoNode } from "../../generated/components";
import type { DialogProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Dialog } from "../../widgets/dialog";
import { TextEntry } from "../../widgets/text-entry";
import { commandOf } from "../../widgets/use-command";
import { useSend } from "../../widgets/use-press";

const LONGEST_SUMMARY = 200;

/** By list. A doorbell closes the dialog, and must not take what was half typed. */
const drafts = new Map<string, string>();

/** It stays open for the next item. What the list did not take stays in the field. */
export function AddItem({ node, close }: DialogProps<TodoNode>) {
  const { words, format } = useLocale();
  const send = useSend();
  const list = format.value(node.label);
  const [text, setText] = useState(drafts.get(list) ?? "");
  drafts.set(list, text);
  const [last, setLast] = useState<{ summary: string; accepted: boolean }>();
  const isSending = useRef(false);

  const add = () => {
    const summary = text.trim();
    if (!summary || isSending.current) return;
    isSending.current = true;
    send(commandOf(node, "add", { summary })).then(({ accepted }) => {
      isSending.current = false;
      setLast({ summary, accepted });
      if (accepted && drafts.get(list) === text) drafts.delete(list);
      // The next one may have been begun meanwhile.
      if (accepted) setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    });
  };

  return (
    <Dialog title={list} close={close} look="at-the-top">
      <TextEntry
        label={words.addItem}
        verb={words.add}
        text={text}
        maxLength={LONGEST_SUMMARY}
        onText={setText}
        onDone={add}
      />
      <p class={last?.accepted ? "verdict" : "verdict refused"} role="status">
        {last && (last.accepted ? `✓ ${last.summary}` : words.notDone)}
      </p>
    </Dialog>
  );
}
