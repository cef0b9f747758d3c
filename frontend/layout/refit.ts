// Old browsers cannot watch a box's size, so whatever changes one says so here.
import { useLayoutEffect, useRef } from "preact/hooks";

export const refitListeners = new Set<() => void>();

export function refitFrames(): void {
  for (const listener of Array.from(refitListeners)) listener();
}

/** For a view whose size changes by itself, with no new node: when `measure` does. */
export function useRefitOn(measure: unknown): void {
  const last = useRef(measure);
  useLayoutEffect(() => {
    if (last.current !== measure) refitFrames();
    last.current = measure;
  }, [measure]);
}
