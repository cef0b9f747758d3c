import type { ToggleNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Icon } from "../../widgets/icon";
import { Pressable } from "../../widgets/pressable";
import { useCommand } from "../../widgets/use-command";
import "../../widgets/knob.css";
import "../../widgets/plain-control.css";
import "./style.css";

function Toggle(props: NodeProps<ToggleNode>) {
  return (
    <Pressable does={[props.node.label]}>
      <Switch {...props} />
    </Pressable>
  );
}

/** It shows the house's state, never a hope: the knob moves when the lamp has. */
function Switch({ node }: NodeProps<ToggleNode>) {
  const { words, format } = useLocale();
  const { status, command } = useCommand(node);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={node.on === true}
      class={`plain ${status}`}
      disabled={!node.available}
      onClick={() => command("set", { on: !node.on })}
    >
      <Icon path={node.icon} />
      <span class="label">{format.value(node.label)}</span>
      {node.available ? (
        <span class={node.on === null ? "knob undecided" : "knob"} />
      ) : (
        <span class="caption">{words.unavailable}</span>
      )}
      <span class="feedback">{status === "unsent" && words.notDone}</span>
    </button>
  );
}

export const toggle: Definition<ToggleNode> = {
  View: Toggle,
  shape: () => ({ narrowest: 11, widest: 34, tallest: 0, area: 60 }),
};
