import { type ComponentChild, h } from "preact";
import type { MarkdownNode } from "../generated/components";
import type { NodeProps } from "./node";
import { Picture } from "./pictures";
import type { Markup } from "./values";

export function Markdown({ node }: NodeProps<MarkdownNode>) {
  const draw = (markup: Markup): ComponentChild => {
    if (typeof markup === "string") return markup;
    const { tag, children, start, align, image } = markup;
    if (tag === "img") return <Picture nodeKey={node.key} {...node.images[image ?? 0]} />;
    return h(tag, { start, style: align && { textAlign: align } }, ...children.map(draw));
  };
  return <div>{node.blocks.map(draw)}</div>;
}
