import type { TodoItem, TodoNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Entries } from "../../widgets/entries";
import { Icon, SHAPES } from "../../widgets/icon";
import { Pressable } from "../../widgets/pressable";
import { useCommand } from "../../widgets/use-command";
import "../../widgets/plain-control.css";
import "./style.css";

function Item({ node, item }: { node: TodoNode; item: TodoItem }) {
  const { words } = useLocale();
  const { status, command } = useCommand(node);
  return (
    <button
      type="button"
      aria-pressed={item.done}
      class={`plain ${status}`}
      disabled={!node.editable}
      onClick={() => command("set_done", { item: item.uid, done: !item.done })}
    >
      <span class="box">{item.done && <Icon path={SHAPES.check} />}</span>
      <span class="label">{item.summary}</span>
      <span class="feedback">{status === "unsent" && words.notDone}</span>
    </button>
  );
}

function Todo({ node }: NodeProps<TodoNode>) {
  const { words } = useLocale();
  const { items } = node;
  return (
    <Entries label={node.label} more={node.more}>
      {!items?.length && <p class="caption">{items ? words.allDone : words.unavailable}</p>}
      <Pressable does={[node.label]}>
        {items?.map((item) => (
          <Item key={item.uid} node={node} item={item} />
        ))}
      </Pressable>
    </Entries>
  );
}

export const todo: Definition<TodoNode> = { View: Todo };
