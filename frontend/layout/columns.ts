import type { Node } from "../generated/components";
import { isWide } from "./tree";

/** The narrowest useful columns, in rem. */
const TILE = 7;
const WIDE = 15;

export function columnsThatFit(nodes: Node[], width: number): number {
  const narrowest = nodes.some(isWide) ? WIDE : TILE;
  return Math.max(Math.floor(width / narrowest), 1);
}

/** The fewest columns that need no more lines than `most` would, so that the lines are even. */
export function evenColumns(count: number, most: number): number {
  if (count === 0) return 1;
  const lines = Math.ceil(count / most);
  return Math.ceil(count / lines);
}
