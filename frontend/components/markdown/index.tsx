import { type ComponentChild, h } from "preact";
import type { MarkdownNode, Markup } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { Icon } from "../../widgets/icon";
import { Picture } from "../../widgets/picture";
import "../../widgets/prose.css";
import "./style.css";

function textOf(markup: Markup): string {
  return typeof markup === "string" ? markup : markup.children.map(textOf).join("");
}

function Markdown({ node }: NodeProps<MarkdownNode>) {
  // A table's header comes before its cells, which name their column where it is too wide.
  let columns: string[] = [];
  const draw = (markup: Markup, index: number): ComponentChild => {
    if (typeof markup === "string") return markup;
    const { tag, children, start, align, image, icon } = markup;
    if (tag === "img") return <Picture nodeKey={node.key} {...node.images[image ?? 0]} />;
    if (tag === "icon") return <Icon path={node.icons[icon ?? 0]} />;
    if (tag === "table") columns = [];
    if (tag === "th") columns.push(textOf(markup));
    return h(
      tag,
      {
        start: tag === "ol" ? (start ?? 1) : undefined,
        style: align && { textAlign: align },
        "data-column": tag === "td" ? columns[index] : undefined,
      },
      ...children.map(draw),
    );
  };
  return <div data-scrolls>{node.blocks.map(draw)}</div>;
}

export const markdown: Definition<MarkdownNode> = { View: Markdown };
