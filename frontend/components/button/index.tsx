import type { ButtonNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { ActionButton } from "../../widgets/action-button";
import "./style.css";

function Button({ node: { label, action, value, icon } }: NodeProps<ButtonNode>) {
  return <ActionButton label={label} action={action} value={value} icon={icon} />;
}

export const button: Definition<ButtonNode> = { View: Button };
