import { type Node, TRAITS, type Traits } from "../generated/components";

/** An unknown type has none. Drawing it is what fails, where that can be reported. */
export function traitsOf(node: Node): Traits {
  return TRAITS[node.type] ?? {};
}

export function leaves(nodes: Node[]): Node[] {
  return allNodes(nodes).filter((node) => !("children" in node));
}

/** Whether it, or anything in it, passes the test. */
function holds(node: Node, test: (node: Node) => boolean | undefined): boolean {
  if (test(node)) return true;
  return "children" in node && node.children.some((child) => holds(child, test));
}

/** Whether it takes all the height that words leave over. */
export function grows(node: Node): boolean {
  return holds(node, (one) => traitsOf(one).grows);
}

/** Every node, parents before their children. */
export function allNodes(nodes: Node[]): Node[] {
  const found: Node[] = [];
  for (const node of nodes)
    found.push(node, ...("children" in node ? allNodes(node.children) : []));
  return found;
}

export function hasLiveValues(document: Node[]): boolean {
  return document.some((node) => holds(node, (one) => one.live));
}

function traitsOfOnlyRoot([first, second]: Node[]): Traits {
  return first && !second ? traitsOf(first) : {};
}

/** Whether it goes from edge to edge. */
export function bleeds(document: Node[]): boolean {
  return Boolean(traitsOfOnlyRoot(document).bleeds);
}

/** Whether it lays out the screen by itself, with no frame and no fitting. */
export function ownsScreen(document: Node[]): boolean {
  return Boolean(traitsOfOnlyRoot(document).owns_screen);
}

/** Whether there is nothing to see without the nodes that have these keys. */
export function isEmptyWithout(document: Node[], keys: string[]): boolean {
  const isLacking = (node: Node) => keys.includes(node.key) && !traitsOf(node).has_text;
  return keys.length > 0 && leaves(document).every(isLacking);
}
