// Which nodes stand side by side, and how wide. It needs no browser: widths are in rem.
import type { Node } from "../generated/components";
import { ANY, narrowestOf, shapeOf } from "./shape";
import { viewport } from "./viewport";

export interface Cell {
  node: Node;
  width: number;
}

export interface Line {
  cells: Cell[];
  width: number;
  /** It is one node of a stack, and no line of tiles. */
  isBare?: boolean;
  /** Its tiles would be too wide if it took all the room. */
  isNarrowed?: boolean;
}

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** One under the other, except for neighbours that flow. */
export function stackLines(nodes: Node[], width: number): Line[] {
  const lines: Line[] = [];
  let flowing: Node[] = [];
  for (const node of nodes) {
    if (shapeOf(node).flows) {
      flowing.push(node);
      continue;
    }
    lines.push(...gridLines(flowing, width), { cells: [{ node, width }], width, isBare: true });
    flowing = [];
  }
  return lines.concat(gridLines(flowing, width));
}

/** All in one line, each as wide as its `span` says and as it needs. Else in even lines. */
export function rowLines(nodes: Node[], width: number): Line[] {
  if (sum(nodes.map(narrowestOf)) > width) return gridLines(nodes, width, nodes.length);
  const widths = new Map<Node, number>();
  let left = width;
  let spans = sum(nodes.map((node) => node.span ?? 1));
  const need = (node: Node) => narrowestOf(node) / (node.span ?? 1);
  for (const node of nodes.slice().sort((one, other) => need(other) - need(one))) {
    const span = node.span ?? 1;
    const taken = Math.max((left * span) / spans, narrowestOf(node));
    widths.set(node, taken);
    left -= taken;
    spans -= span;
  }
  const cells = nodes.map((node) => ({ node, width: widths.get(node) as number }));
  return cells.length ? [{ cells, width }] : [];
}

/** In `wanted` columns if they fit, and else in fewer. What is wide takes several. */
export function gridLines(nodes: Node[], room: number, wanted?: number): Line[] {
  if (!nodes.length) return [];
  const columns = columnsFor(nodes, room, wanted);
  const widest = Math.max(
    ...nodes.map((node) => ("children" in node ? ANY : shapeOf(node).widest)),
  );
  const width = Math.min(room, columns * widest);
  const spanOf = (node: Node) => Math.min(columnsTakenBy(node, width / columns), columns);

  const groups: Node[][] = [];
  let free = 0;
  for (const node of nodes) {
    if (spanOf(node) > free) {
      groups.push([]);
      free = columns;
    }
    groups[groups.length - 1]?.push(node);
    free -= spanOf(node);
  }
  return groups.map((group, index) => {
    // Only the last line may end early, so that there are no holes.
    const isLast = index === groups.length - 1;
    const column = width / (isLast ? columns : sum(group.map(spanOf)));
    const cells = group.map((node) => ({ node, width: spanOf(node) * column }));
    return { cells, width, isNarrowed: width < room };
  });
}

function columnsTakenBy(node: Node, columnWidth: number): number {
  return Math.max(node.span ?? 1, Math.ceil(narrowestOf(node) / columnWidth - 0.001));
}

function columnsFor(nodes: Node[], width: number, wanted: number | undefined): number {
  const most = Math.max(Math.floor(width / Math.min(...nodes.map(narrowestOf))), 1);
  if (wanted && wanted <= most) return wanted;

  // As many as suit the screen's shape, with no more holes than need be.
  const count = sum(nodes.map((node) => node.span ?? 1));
  const ideal = Math.sqrt(count * Math.max(viewport.width / viewport.height / 1.3, 0.65));
  const cost = (columns: number) => {
    const taken = sum(
      nodes.map((node) => Math.min(columnsTakenBy(node, width / columns), columns)),
    );
    const holes = (columns - (taken % columns)) % columns;
    const distance = Math.abs(Math.log(columns / (wanted ? most : Math.min(ideal, most))));
    return distance + (holes ? 0.1 + (0.6 * holes) / taken ** 0.5 : 0);
  };
  const choices = Array.from({ length: most }, (_, index) => index + 1);
  return choices.reduce((best, columns) => (cost(columns) < cost(best) ? columns : best));
}
