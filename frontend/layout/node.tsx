import { Component } from "preact";
import type { Node } from "../generated/components";
import { classes } from "../widgets/classes";
import { definitionOf, type NodeProps } from "./definitions";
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
    if (traits.owns_screen) return view;
    const names = classes(
      "node",
      node.type,
      grows(node) && "grows",
      traits.tile && "tile",
      traits.unframed && "unframed",
      node.live && "live",
    );
    return <div class={names}>{view}</div>;
  }
}

export function Nodes({ nodes, width }: { nodes: Node[]; width: number }) {
  return (
    <>
      {nodes.map((node) => (
        <NodeView key={node.key} node={node} width={width} />
      ))}
    </>
  );
}
