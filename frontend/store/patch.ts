import type { Node } from "../generated/components";

/** Copies only the branches that change, so that the others need not be drawn again. */
function withReplaced(nodes: Node[], replacement: Node): Node[] {
  const result = nodes.map((node) => {
    if (node.key === replacement.key) return replacement;
    if (!("children" in node)) return node;
    const children = withReplaced(node.children, replacement);
    return children === node.children ? node : { ...node, children };
  });
  return result.every((node, index) => node === nodes[index]) ? nodes : result;
}

/** Each replacement takes the place of the node with its key, children and all. */
export function patched(document: Node[], replacements: Node[]): Node[] {
  return replacements.reduce(withReplaced, document);
}
