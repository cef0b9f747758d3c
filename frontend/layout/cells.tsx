import type { Node } from "../generated/components";
import { NodeView } from "./node";
import { grows } from "./tree";

interface Props {
  nodes: Node[];
  columns: number;
  width: number;
}

/** Nodes side by side, in as many lines as they need. */
export function Cells({ nodes, columns, width }: Props) {
  const lines = [];
  for (let start = 0; start < nodes.length; start += columns) {
    const cells = nodes.slice(start, start + columns);
    lines.push(
      <div key={start} class={cells.some(grows) ? "line grows" : "line"}>
        {cells.map((node) => (
          <div key={node.key} class="cell" style={{ width: `${100 / columns}%` }}>
            <NodeView node={node} width={width / columns} />
          </div>
        ))}
      </div>,
    );
  }
  return <>{lines}</>;
}
