import type { TodoNode, ToggleNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { Icon, SHAPES } from "./icon";
import type { NodeProps } from "./node";
import { usePress } from "./press";
import { Pressable } from "./pressable";
import type { TodoItem } from "./values";

export function Toggle(props: NodeProps<ToggleNode>) {
  return (
    <Pressable does={[props.node.label]}>
      <Switch {...props} />
    </Pressable>
  );
}

/** It shows the house's state, never a hope: the knob moves when the lamp has. */
function Switch({ node }: NodeProps<ToggleNode>) {
  const { progress, press } = usePress();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={node.on === true}
      class={`plain ${progress}`}
      disabled={node.on === null}
      onClick={() => press({ type: "control", key: node.key, on: !node.on })}
    >
      <Icon path={node.icon} />
      <span class="label">{formatValue(node.label)}</span>
      {node.on === null ? <span class="caption">{texts.unavailable}</span> : <span class="knob" />}
      <span class="feedback">{progress === "unsent" && texts.notDone}</span>
    </button>
  );
}

function Item({ node, item }: { node: TodoNode; item: TodoItem }) {
  const { progress, press } = usePress();
  return (
    <button
      type="button"
      aria-pressed={item.done}
      class={`plain ${progress}`}
      disabled={!node.editable}
      onClick={() => press({ type: "control", key: node.key, item: item.uid, on: !item.done })}
    >
      <span class="box">{item.done && <Icon path={SHAPES.check} />}</span>
      <span class="label">{item.summary}</span>
      <span class="feedback">{progress === "unsent" && texts.notDone}</span>
    </button>
  );
}

export function Todo({ node }: NodeProps<TodoNode>) {
  const { items } = node;
  return (
    <div class="entries">
      <h3>{formatValue(node.label)}</h3>
      {!items?.length && <p class="caption">{items ? texts.allDone : texts.unavailable}</p>}
      <Pressable does={[node.label]}>
        {items?.map((item) => (
          <Item key={item.uid} node={node} item={item} />
        ))}
      </Pressable>
      {node.more > 0 && <p class="caption more">{texts.more(node.more)}</p>}
    </div>
  );
}
