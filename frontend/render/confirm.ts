import type { Verdict } from "../connection/messages";
import type { Held } from "../connection/presentations";
import { leaves } from "./tree";

const PICTURE_WAIT_MS = 3_000;

export type Loading = "pending" | "loaded" | "missing";

/** Attributes by which a component says that the ack must wait for it, or mention it. */
export function loadingMarks(key: string, loading: Loading) {
  return { "data-key": key, "data-loading": loading };
}

function keysOf(sheet: HTMLElement, selector: string): string[] {
  const keys = Array.from(sheet.querySelectorAll(selector), (box) => box.getAttribute("data-key"));
  return Array.from(new Set(keys as string[]));
}

/** A message posted during an animation frame arrives after that frame has been painted. */
const afterPaint = new MessageChannel();
const paintListeners: Array<() => void> = [];
afterPaint.port1.onmessage = () => paintListeners.shift()?.();

function verdictOn(held: Held, missing: string[]): Verdict {
  const isEmpty = leaves(held.document).every(
    (node) => node.type !== "markdown" && missing.includes(node.key),
  );
  return missing.length && isEmpty && !held.restored
    ? { status: "failed", reason: "render_error", missing }
    : { status: "displayed", missing };
}

/** Report once the content has been painted, pictures included. Returns what cancels that. */
export function confirmPaint(held: Held, sheet: HTMLElement, report: (verdict: Verdict) => void) {
  if (document.hidden) {
    report({ status: "failed", reason: "hidden" });
    return undefined;
  }
  const deadline = performance.now() + PICTURE_WAIT_MS;
  const check = () => {
    if (sheet.querySelector('[data-loading="pending"]') && performance.now() < deadline) {
      frame = requestAnimationFrame(check);
      return;
    }
    const verdict = verdictOn(held, keysOf(sheet, '[data-loading]:not([data-loading="loaded"])'));
    paintListeners.push(() => report(verdict));
    afterPaint.port2.postMessage(0);
  };
  let frame = requestAnimationFrame(check);
  return () => cancelAnimationFrame(frame);
}
