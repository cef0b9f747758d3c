import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Revision } from "../store/actions";

/** What components need from the presentation that they are in. */
export interface PresentationScope {
  /** Changes when other content takes the presentation's id. */
  arrival: number;
  /** The revision that is on the screen now. */
  seen: { readonly current: Revision };
  /** Called once the type size is settled, for those that draw at an exact size in pixels. */
  fitListeners: Set<() => void>;
}

export const PresentationContext = createContext<PresentationScope | null>(null);

export function usePresentation(): PresentationScope {
  return useContext(PresentationContext) as PresentationScope;
}
