import type { TodoItem, TodoNode } from "../../generated/components";
import type { Moment } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { useTime } from "../../locale/use-time";
import { Icon, SHAPES } from "../../widgets/icon";
import { useCommand } from "../../widgets/use-command";
import "../../widgets/plain-control.css";
import { dueIn } from "./due";

function Due({ due, isDone }: { due: Moment; isDone: boolean }) {
  const { format } = useLocale();
  const { text, isOverdue } = dueIn(due, useTime(60_000), format);
  return <span class={isOverdue && !isDone ? "caption due overdue" : "caption due"}>{text}</span>;
}

export function Item({ node, item }: { node: TodoNode; item: TodoItem }) {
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
      <span class="task">
        <span class="label">{item.summary}</span>
        {item.due && <Due due={item.due} isDone={item.done} />}
      </span>
      <span class="feedback">{status === "unsent" && words.notDone}</span>
    </button>
  );
}
