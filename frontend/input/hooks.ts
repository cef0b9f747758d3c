import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { holdPresses, isHeld, swallow } from "./guard";

type Input = MouseEvent | KeyboardEvent;

const INPUTS = ["click", "keydown"] as const;
const ALWAYS_WORKS = "[data-always-works]";

// Screens come and go with each presentation, and adding to a set is quicker than listening.
const handlers = new Set<{ current: (event: Input) => void }>();
for (const type of INPUTS) addEventListener(type, noteInput);
/** How many want the next touch or key for themselves. */
let takerCount = 0;

/** Also for input that ends in no click, such as a drag. */
export function noteInput(event: Event): void {
  for (const handler of Array.from(handlers)) handler.current(event as Input);
}

/** Says whether a finger that has only landed may act now. Then no click follows. */
export function takeAsPress(touch: TouchEvent): boolean {
  if (takerCount > 0 || isHeld(touch.target as Element)) return false;
  // Until then, Chromium holds back what the server answers.
  touch.preventDefault();
  noteInput(touch);
  return true;
}

/** Hear of each click, key and drag while the component is on the page. */
export function useInput(handle: (event: Input) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    handlers.add(latest);
    return () => void handlers.delete(latest);
  }, []);
}

/** The page takes no press just after `subject` has changed, or the component has come or gone. */
export function usePressHold(subject?: unknown): void {
  useLayoutEffect(() => {
    holdPresses();
    return () => holdPresses();
  }, [subject]);
}

/** While `isActive`, any touch or key does this and nothing else. */
export function useAnyInputFor(act: (event: Input) => void, isActive: boolean): void {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    if (!isActive) return;
    const take = (event: Event) => {
      const isExempt = event.type === "click" && (event.target as Element).closest(ALWAYS_WORKS);
      if (event.defaultPrevented || isExempt) return;
      swallow(event);
      holdPresses();
      latest.current(event as Input);
    };
    for (const type of INPUTS) addEventListener(type, take, true);
    takerCount++;
    return () => {
      takerCount--;
      for (const type of INPUTS) removeEventListener(type, take, true);
    };
  }, [isActive]);
}

/** Whether there was such input within the last `ms`, and since `subject` changed. */
export function useRecently(
  counts: (event: Input) => boolean,
  ms: number,
  subject?: unknown,
): boolean {
  const [isRecent, setRecent] = useState(false);
  const timer = useRef(0);
  useInput((event) => {
    if (!counts(event)) return;
    setRecent(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setRecent(false), ms);
  });
  useLayoutEffect(() => setRecent(false), [subject]);
  return isRecent;
}

/** A wall display must not be left showing half a code, or one lamp's details. */
const FORGOTTEN_MS = 60_000;

/** Calls `close` after a minute with no input. Returns what starts that minute again. */
export function useUntilForgotten(close: () => void): () => void {
  const latest = useRef(close);
  latest.current = close;
  const timer = useRef(0);
  const stayOpen = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => latest.current(), FORGOTTEN_MS);
  };
  useInput(stayOpen);
  useLayoutEffect(() => {
    stayOpen();
    return () => clearTimeout(timer.current);
  }, []);
  return stayOpen;
}
