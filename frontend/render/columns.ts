import type { GridNode, RowNode } from "../generated/components";
import { isWide } from "./tree";
import { viewport } from "./viewport";

/** The narrowest useful columns, in rem. */
const TILE = 7;
const WIDE = 15;

/** As many columns as suit the screen's shape, and a full last line if that is near. */
function naturalColumns(count: number): number {
  const ideal = Math.sqrt(count * Math.max(viewport.width / viewport.height / 1.3, 0.65));
  const cost = (columns: number) =>
    Math.abs(Math.log(columns / ideal)) + (count % columns ? 0.5 : 0);
  const near = [0, 1, 2].map((more) => Math.max(Math.floor(ideal), 1) + more);
  return near.reduce((best, columns) => (cost(columns) < cost(best) ? columns : best));
}

export function columnsFor(node: RowNode | GridNode, width: number): number {
  const count = node.children.length;
  const room = Math.max(Math.floor(width / (node.children.some(isWide) ? WIDE : TILE)), 1);
  if (node.type === "grid" && node.columns && node.columns <= room) return node.columns;
  const wanted = node.type === "row" ? count : (node.columns ?? naturalColumns(count));
  return Math.ceil(count / Math.ceil(count / Math.min(wanted, room))) || 1;
}
