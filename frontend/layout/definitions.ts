import type { ComponentType } from "preact";
import * as registry from "../components/registry";
import type { Node } from "../generated/components";
import type { Line } from "./lines";
import type { Shape } from "./shape";

export interface NodeProps<Type extends Node = Node> {
  node: Type;
  /** The width on offer, in rem. Old browsers cannot ask their container. */
  width: number;
}

export interface DialogProps<Type extends Node = Node, Subject = unknown> {
  node: Type;
  /** What its view opened it with. */
  subject: Subject;
  close(): void;
}

/** What the client knows of a component, beyond the traits that the server declares. */
export interface Definition<Type extends Node = Node, Subject = unknown> {
  View: ComponentType<NodeProps<Type>>;
  /** Drawn under the whole document, and never scrolled away. */
  Bar?: ComponentType<{ node: Type }>;
  /** Drawn over the document, once its view has called `openDialog`. */
  Dialog?: ComponentType<DialogProps<Type, Subject>>;
  /** For a container: how it arranges its children in this width. */
  lines?(node: Type, width: number): Line[];
  /** Where it differs from what its traits imply. */
  shape?(node: Type): Partial<Shape>;
  /** Fetch what it will need, once the display is up. */
  preload?(): void;
}

/** The compiler holds the registry to this: a component with no definition does not build. */
type Registry = { [Type in Node as Type["type"]]: Omit<Definition<Type>, "Dialog"> };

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
