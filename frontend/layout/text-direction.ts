import { type ComponentChildren, options, type VNode } from "preact";
import { directionOf } from "../locale/direction";

/** Their words count as those of the element around them. */
const WITHIN_A_LINE = ["em", "strong", "s", "u", "code"];
const WITHIN_A_LIST = [...WITHIN_A_LINE, "li", "p"];

function textOf(children: ComponentChildren, inner: string[]): string {
  if (typeof children === "string") return children;
  if (Array.isArray(children)) return children.map((child) => textOf(child, inner)).join(" ");
  const element = children as VNode | null;
  return inner.includes(element?.type as string) ? textOf(element?.props.children, inner) : "";
}

/** Give every element that holds text the direction of that text, so that no view can forget. */
export function directAllText(): void {
  options.vnode = ({ type, props }: VNode<{ dir?: string }>) => {
    if (typeof type !== "string" || !props.children || WITHIN_A_LINE.includes(type)) return;
    const inner = type === "ul" || type === "ol" ? WITHIN_A_LIST : WITHIN_A_LINE;
    const direction = directionOf(textOf(props.children, inner));
    if (direction) props.dir = direction;
  };
}
