import type { Node } from "../generated/components";
import type { Definition } from "./definitions";
import type { Line } from "./lines";
import { Lines } from "./node";

/** The definition of a component that does nothing but arrange its children. */
export function container<Type extends Node>(
  lines: (node: Type, width: number) => Line[],
): Definition<Type> {
  return { View: ({ node, width }) => <Lines lines={lines(node, width)} />, lines };
}
