import { useState } from "preact/hooks";
import { useHost } from "../host";
import { type Note, useNotes } from "../notes";
import type { Texts } from "../texts/en";
import { actionYaml, copy, type Fields } from "./action";

/** Each try replaces the one before, and leaves what automations have shown alone. */
const PRESENTATION = { presentation_id: "composer" };

interface Delivery {
  name: string;
  status: "displayed" | "queued" | "failed";
  reason?: string;
  message?: string;
  latency_ms?: number;
  warnings?: string[];
}

function notesOn(delivery: Delivery, texts: Texts): Note[] {
  const { name, status, reason = "", message, latency_ms = 0, warnings = [] } = delivery;
  const outcome = {
    displayed: { level: "success", text: texts.displayed(Math.round(latency_ms)) },
    queued: { level: "warning", text: texts.queued },
    failed: { level: "error", text: texts.reasons[reason] ?? message },
  } as const;
  return [
    { level: outcome[status].level, text: `${name}: ${outcome[status].text}` },
    ...warnings.map((warning): Note => ({ level: "warning", text: `${name}: ${warning}` })),
  ];
}

interface Props {
  draft: string;
  fields: Fields;
  /** The draft as an automation must get it. There is none until it has been found valid. */
  quoted: string | undefined;
}

export function Sending({ draft, fields, quoted }: Props) {
  const { connection, texts } = useHost();
  const { view, setNotes, fail } = useNotes();
  const [isSending, setSending] = useState(false);

  const send = () => {
    setNotes([]);
    setSending(true);
    connection
      .sendMessagePromise<{ displays: Delivery[] }>({
        type: "justai_display/composer/send",
        yaml: draft,
        fields: { ...fields, ...PRESENTATION },
      })
      .then(({ displays }) => displays.map((one) => notesOn(one, texts)))
      .then((lists) => setNotes(([] as Note[]).concat(...lists)), fail)
      .then(() => setSending(false));
  };
  const clear = () => {
    const action = { domain: "justai_display", service: "close", service_data: PRESENTATION };
    connection
      .sendMessagePromise({ type: "call_service", ...action })
      .then(() => setNotes([]), fail);
  };
  const copyAction = () => {
    if (copy(actionYaml(quoted ?? "", fields)))
      setNotes([{ level: "success", text: texts.copied }]);
    else fail({ message: texts.notCopied });
  };

  const canSend = quoted !== undefined && fields.device_id.length > 0 && !isSending;
  return (
    <>
      <div class="line">
        <button type="button" class="primary" disabled={!canSend} onClick={send}>
          {texts.send}
        </button>
        <button type="button" onClick={clear}>
          {texts.clear}
        </button>
        <button type="button" disabled={quoted === undefined} onClick={copyAction}>
          {texts.copy}
        </button>
      </div>
      {view}
    </>
  );
}
