import type { ComponentType } from "preact";
import * as registry from "../components/registry";
import type { Node } from "../generated/components";

export interface NodeProps<Type extends Node = Node> {
  node: Type;
  /** The width on offer, in rem. Old browsers cannot ask their container. */
  width: number;
}

/** What the client knows of a component, beyond the traits that the server declares. */
export interface Definition<Type extends Node = Node> {
  View: ComponentType<NodeProps<Type>>;
  /** For a container: how many children it puts side by side in this width. */
  columns?(node: Type, width: number): number;
  /** Fetch what it will need, once the display is up. */
  preload?(): void;
}

/** The compiler holds the registry to this: a component with no definition does not build. */
type Registry = { [Type in Node as Type["type"]]: Definition<Type> };

function definitions(): Record<string, Definition> {
  return registry satisfies Registry as unknown as Record<string, Definition>;
}

export function definitionOf(node: Node): Definition {
  const definition = definitions()[node.type];
  if (!definition) throw new Error(`Unknown component ${node.type}`);
  return definition;
}

export function preloadComponents(): void {
  const all = definitions();
  for (const type of Object.keys(all)) all[type]?.preload?.();
}
