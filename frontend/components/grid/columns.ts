import type { GridNode } from "../../generated/components";
import { columnsThatFit, evenColumns } from "../../layout/columns";
import { viewport } from "../../layout/viewport";

/** As many columns as suit the screen's shape, and a full last line if that is near. */
function naturalColumns(count: number): number {
  const ideal = Math.sqrt(count * Math.max(viewport.width / viewport.height / 1.3, 0.65));
  const cost = (columns: number) =>
    Math.abs(Math.log(columns / ideal)) + (count % columns ? 0.5 : 0);
  const near = [0, 1, 2].map((more) => Math.max(Math.floor(ideal), 1) + more);
  return near.reduce((best, columns) => (cost(columns) < cost(best) ? columns : best));
}

export function gridColumns(node: GridNode, width: number): number {
  const count = node.children.length;
  const room = columnsThatFit(node.children, width);
  if (node.columns && node.columns <= room) return node.columns;
  return evenColumns(count, Math.min(node.columns ?? naturalColumns(count), room));
}
