import type { ChoiceNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { ActionButton } from "../../widgets/action-button";
import "./style.css";

function Choice({ node }: NodeProps<ChoiceNode>) {
  const { format } = useLocale();
  return (
    <>
      {node.text !== undefined && <p>{format.value(node.text)}</p>}
      <div class="options" data-answers data-scrolls>
        {node.options.map((option, index) => (
          <ActionButton key={index} {...option} action={node.action} />
        ))}
      </div>
    </>
  );
}

export const choice: Definition<ChoiceNode> = { View: Choice };
