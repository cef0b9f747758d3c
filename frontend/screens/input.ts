import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Input = MouseEvent | KeyboardEvent;

// Screens come and go with each presentation, and adding to a set is quicker than listening.
const handlers = new Set<{ current: (event: Input) => void }>();
for (const type of ["click", "keydown"] as const) {
  addEventListener(type, (event) => {
    for (const handler of Array.from(handlers)) handler.current(event);
  });
}

/** Hear of each click and key while the component is on the page. */
export function useInput(handle: (event: Input) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    handlers.add(latest);
    return () => void handlers.delete(latest);
  }, []);
}

/** Whether there was such input within the last `ms`, and since `subject` changed. */
export function useRecently(types: string[], ms: number, subject?: string): boolean {
  const [isRecent, setRecent] = useState(false);
  const timer = useRef(0);
  useInput(({ type }) => {
    if (!types.includes(type)) return;
    setRecent(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setRecent(false), ms);
  });
  useLayoutEffect(() => setRecent(false), [subject]);
  return isRecent;
}
