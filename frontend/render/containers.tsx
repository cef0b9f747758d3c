import type { CardNode, GridNode, RowNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { columnsFor } from "./columns";
import { type NodeProps, Nodes, NodeView } from "./node";
import { grows } from "./tree";

/** In rem. */
const PADDING = 2;

export function Card({ node, width }: NodeProps<CardNode>) {
  return (
    <>
      {node.title !== undefined && <h3 class="caption">{formatValue(node.title)}</h3>}
      <Nodes nodes={node.children} width={width - PADDING} />
    </>
  );
}

export function Grid({ node, width }: NodeProps<RowNode | GridNode>) {
  const columns = columnsFor(node, width);
  const lines = [];
  for (let start = 0; start < node.children.length; start += columns) {
    const cells = node.children.slice(start, start + columns);
    lines.push(
      <div key={start} class={cells.some(grows) ? "line grows" : "line"}>
        {cells.map((child) => (
          <div key={child.key} class="cell" style={{ width: `${100 / columns}%` }}>
            <NodeView node={child} width={width / columns} />
          </div>
        ))}
      </div>,
    );
  }
  return <>{lines}</>;
}
