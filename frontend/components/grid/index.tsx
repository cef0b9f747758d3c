import type { GridNode } from "../../generated/components";
import { container } from "../../layout/container";
import { gridLines } from "../../layout/lines";

export const grid = container<GridNode>((node, width) =>
  gridLines(node.children, width, node.columns),
);
