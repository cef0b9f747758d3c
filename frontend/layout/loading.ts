export type Loading = "pending" | "loaded" | "missing";

/** Attributes by which a component says that the ack must wait for it, or mention it. */
export function loadingMarks(key: string, loading: Loading) {
  return { "data-key": key, "data-loading": loading };
}

export function keysMarked(root: HTMLElement, loading: Loading): string[] {
  const boxes = Array.from(root.querySelectorAll(`[data-loading="${loading}"]`));
  return Array.from(new Set(boxes.map((box) => box.getAttribute("data-key") as string)));
}
