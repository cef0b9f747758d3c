import type { GridNode } from "../../generated/components";
import { Cells } from "../../layout/cells";
import type { Definition, NodeProps } from "../../layout/definitions";
import { gridColumns } from "./columns";

function Grid({ node, width }: NodeProps<GridNode>) {
  return <Cells nodes={node.children} columns={gridColumns(node, width)} width={width} />;
}

export const grid: Definition<GridNode> = { View: Grid, columns: gridColumns };
