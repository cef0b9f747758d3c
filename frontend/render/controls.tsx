import type { ButtonNode, ChoiceNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { Icon, SHAPES } from "./icon";
import type { NodeProps } from "./node";
import { usePress } from "./press";
import { Pressable } from "./pressable";

interface ButtonProps {
  node: Omit<ButtonNode, "type" | "key">;
}

export function Button({ node }: ButtonProps) {
  return (
    <Pressable does={[node.action, node.value]}>
      <ButtonFace node={node} />
    </Pressable>
  );
}

function ButtonFace({ node }: ButtonProps) {
  const { progress, press } = usePress();
  const { action, value = null } = node;
  return (
    <button
      type="button"
      class={progress}
      onClick={() => press({ type: "interaction", action, value })}
    >
      <Icon path={node.icon} />
      <span class="label">{formatValue(node.label)}</span>
      <span class="feedback" role="status">
        {progress === "sent" && <Icon path={SHAPES.check} />}
        {progress === "unsent" && texts.notSent}
      </span>
    </button>
  );
}

export function Choice({ node }: NodeProps<ChoiceNode>) {
  return (
    <>
      {node.text !== undefined && <p>{formatValue(node.text)}</p>}
      <div class="options">
        {node.options.map((option, index) => (
          <Button key={index} node={{ ...option, action: node.action }} />
        ))}
      </div>
    </>
  );
}
