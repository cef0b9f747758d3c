import type { NotificationNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Icon } from "../../widgets/icon";
import "./style.css";

function Notification({ node }: NodeProps<NotificationNode>) {
  const { format } = useLocale();
  return (
    <div class={`notice ${node.level}`}>
      <Icon path={node.icon} />
      <div data-fit>
        {node.title !== undefined && <h3>{format.value(node.title)}</h3>}
        <p>{format.value(node.text)}</p>
      </div>
    </div>
  );
}

export const notification: Definition<NotificationNode> = { View: Notification };
