import type { HeadingNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Icon } from "../../widgets/icon";
import "./style.css";

function Heading({ node }: NodeProps<HeadingNode>) {
  const { format } = useLocale();
  const Tag = `h${node.level ?? 1}` as "h1";
  return (
    <Tag>
      <Icon path={node.icon} />
      {format.value(node.text)}
    </Tag>
  );
}

export const heading: Definition<HeadingNode> = { View: Heading };
