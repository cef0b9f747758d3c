// What follows from the lines of a whole document.
import { definitionOf } from "./definitions";
import type { Cell, Line } from "./lines";
import { shapeOf } from "./shape";

/** The height to which a line may be stretched for its own tiles, in rem. */
export function tallestOf({ cells }: Line): number {
  const heights = cells.map(({ node, width }) => {
    const { tallest, aspect } = shapeOf(node);
    return "children" in node ? 0 : Math.min(tallest, aspect * width);
  });
  return Math.max(...heights);
}

/** Each node that holds no others and stands in a line of tiles, with its width. */
export function tilesIn(lines: Line[], isInTile = false): Cell[] {
  const tiles: Cell[] = [];
  for (const line of lines) {
    const isTile = isInTile || !line.isBare;
    for (const cell of line.cells) {
      const inner = definitionOf(cell.node).lines?.(cell.node, cell.width);
      if (inner) tiles.push(...tilesIn(inner, isTile));
      else if (isTile) tiles.push(cell);
    }
  }
  return tiles;
}
