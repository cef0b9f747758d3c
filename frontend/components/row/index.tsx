import type { RowNode } from "../../generated/components";
import { Cells } from "../../layout/cells";
import { columnsThatFit, evenColumns } from "../../layout/columns";
import type { Definition, NodeProps } from "../../layout/definitions";

function rowColumns({ children }: RowNode, width: number): number {
  return evenColumns(children.length, columnsThatFit(children, width));
}

function Row({ node, width }: NodeProps<RowNode>) {
  return <Cells nodes={node.children} columns={rowColumns(node, width)} width={width} />;
}

export const row: Definition<RowNode> = { View: Row, columns: rowColumns };
