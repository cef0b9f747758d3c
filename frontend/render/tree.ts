import type { Node } from "../generated/components";

export function leaves(nodes: Node[]): Node[] {
  return nodes.reduce<Node[]>(
    (found, node) => found.concat("children" in node ? leaves(node.children) : node),
    [],
  );
}

/** Whether it takes all the height that text leaves over. */
export function grows(node: Node): boolean {
  return leaves([node]).some(({ type }) => /^(chart|image|camera|qr)$/.test(type));
}

/** Whether it needs more width than a tile. */
export function isWide(node: Node): boolean {
  return leaves([node]).some(({ type }) =>
    /^(chart|camera|table|markdown|weather|kv|calendar|todo)$/.test(type),
  );
}
