import type { Verdict } from "../connection/messages";
import type { Held } from "../connection/presentations";
import { leaves } from "./tree";

const PICTURE_WAIT_MS = 3_000;
const NOT_LOADED = '[data-loading]:not([data-loading="loaded"])';

export type Loading = "pending" | "loaded" | "missing";

/** Attributes by which a component says that the ack must wait for it, or mention it. */
export function loadingMarks(key: string, loading: Loading) {
  return { "data-key": key, "data-loading": loading };
}

function keysOf(boxes: Element[]): string[] {
  return Array.from(new Set(boxes.map((box) => box.getAttribute("data-key") as string)));
}

/** A message posted during an animation frame arrives after that frame has been painted. */
const afterPaint = new MessageChannel();
const paintListeners: Array<() => void> = [];
afterPaint.port1.onmessage = () => paintListeners.shift()?.();

function verdictOn(held: Held, missing: string[]): Verdict {
  if (!missing.length || held.restored) return { status: "displayed", missing };
  const isEmpty = leaves(held.document).every(
    (node) => node.type !== "markdown" && missing.includes(node.key),
  );
  return isEmpty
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
    const lacking = Array.from(sheet.querySelectorAll(NOT_LOADED));
    const isWaiting = lacking.some((box) => box.getAttribute("data-loading") === "pending");
    if (isWaiting && performance.now() < deadline) {
      frame = requestAnimationFrame(check);
      return;
    }
    paintListeners.push(() => report(verdictOn(held, keysOf(lacking))));
    afterPaint.port2.postMessage(0);
  };
  let frame = requestAnimationFrame(check);
  return () => cancelAnimationFrame(frame);
}
