import { createContext, type RefObject } from "preact";
import { useContext } from "preact/hooks";
import type { Node } from "../generated/components";
import type { OpenPresentation } from "../store/presentations";

/** What components need from the presentation that they are in. */
export interface PresentationScope {
  /** Changes when other content takes the presentation's id. */
  arrival: number;
  /** The revision that is on the screen now. */
  seen: { readonly current: OpenPresentation };
  /** Called once the type size is settled, for those that draw at an exact size in pixels. */
  fitListeners: Set<() => void>;
  /** The box that the document is drawn in. */
  frame: RefObject<HTMLElement>;
  /** Have the node's own `Dialog` drawn, with this subject. */
  openDialog(node: Node, subject: unknown): void;
}

export const PresentationContext = createContext<PresentationScope | null>(null);

export function usePresentation(): PresentationScope {
  return useContext(PresentationContext) as PresentationScope;
}
