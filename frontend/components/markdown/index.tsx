import { type ComponentChild, h } from "preact";
import type { MarkdownNode, Markup } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { Icon } from "../../widgets/icon";
import { Picture } from "../../widgets/picture";
import "../../widgets/prose.css";
import "./style.css";

function Markdown({ node }: NodeProps<MarkdownNode>) {
  const draw = (markup: Markup): ComponentChild => {
    if (typeof markup === "string") return markup;
    const { tag, children, start, align, image, icon } = markup;
    if (tag === "img") return <Picture nodeKey={node.key} {...node.images[image ?? 0]} />;
    if (tag === "icon") return <Icon path={node.icons[icon ?? 0]} />;
    return h(
      tag,
      { start: tag === "ol" ? (start ?? 1) : undefined, style: align && { textAlign: align } },
      ...children.map(draw),
    );
  };
  return <div>{node.blocks.map(draw)}</div>;
}

export const markdown: Definition<MarkdownNode> = { View: Markdown };
