import { Component } from "preact";
import type { Node } from "../generated/components";
import { classes } from "../widgets/classes";
import { definitionOf, type NodeProps } from "./definitions";
import { tallestOf } from "./extent";
import { type Line, stackLines } from "./lines";
import { grows, traitsOf } from "./tree";

/** Draws a node in a box whose classes are its type and its traits. */
export class NodeView extends Component<NodeProps> {
  override shouldComponentUpdate({ node, width }: NodeProps): boolean {
    // What owns the screen also follows the display's state.
    if (traitsOf(node).owns_screen) return true;
    return node !== this.props.node || width !== this.props.width;
  }

  render() {
    const { node, width } = this.props;
    const { View } = definitionOf(node);
    const traits = traitsOf(node);
    const view = <View node={node} width={width} />;
    if (traits.owns_screen || traits.boxless) return view;

    const names = classes(
      "node",
      node.type,
      !("children" in node) && "leaf",
      grows(node) && "grows",
      traits.tile && "tile",
      traits.unframed && "unframed",
      node.live && "live",
    );
    return <div class={names}>{view}</div>;
  }
}

export function Lines({ lines }: { lines: Line[] }) {
  return (
    <>
      {lines.map((line) => {
        const first = line.cells[0] as Line["cells"][0];
        const { key } = first.node;
        return line.isBare ? <NodeView key={key} {...first} /> : <Tiles key={key} line={line} />;
      })}
    </>
  );
}

function Tiles({ line }: { line: Line }) {
  return (
    <div
      class={classes("line", line.cells.some(({ node }) => grows(node)) && "grows")}
      style={line.isNarrowed ? { maxWidth: `${line.width}rem` } : undefined}
      data-tallest={tallestOf(line)}
    >
      {line.cells.map(({ node, width }) => (
        <div key={node.key} class="cell" style={{ width: `${(100 * width) / line.width}%` }}>
          <NodeView node={node} width={width} />
        </div>
      ))}
    </div>
  );
}

/** Nodes one under the other. */
export function Nodes({ nodes, width }: { nodes: Node[]; width: number }) {
  return <Lines lines={stackLines(nodes, width)} />;
}
