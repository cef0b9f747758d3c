import type { Verdict } from "../connection/messages";
import type { Held } from "../connection/presentations";
import { leaves } from "./tree";

const PICTURE_WAIT_MS = 3_000;
const SLOW_CHECK_MS = 200;

export type Loading = "pending" | "loaded" | "missing";

/** Attributes by which a component says that the ack must wait for it, or mention it. */
export function loadingMarks(key: string, loading: Loading) {
  return { "data-key": key, "data-loading": loading };
}

function keysOf(sheet: HTMLElement, loading: Loading): string[] {
  const boxes = Array.from(sheet.querySelectorAll(`[data-loading="${loading}"]`));
  return Array.from(new Set(boxes.map((box) => box.getAttribute("data-key") as string)));
}

/** A message posted during an animation frame arrives after that frame has been painted. */
const afterPaint = new MessageChannel();
const paintListeners: Array<() => void> = [];
afterPaint.port1.onmessage = () => paintListeners.shift()?.();

function hasNothingElse(held: Held, lacking: string[]): boolean {
  return (
    !held.restored &&
    lacking.length > 0 &&
    leaves(held.document).every((node) => node.type !== "markdown" && lacking.includes(node.key))
  );
}

function verdictOn(held: Held, missing: string[], loading: string[]): Verdict {
  return hasNothingElse(held, missing)
    ? { status: "failed", reason: "render_error", missing }
    : { status: "displayed", missing, loading };
}

interface Reports {
  decided(verdict: Verdict): void;
  /** There is nothing to see until these pictures come, so the verdict has to wait. */
  delayed(loading: string[]): void;
}

/** Report once the content has been painted, pictures included. Returns what cancels that. */
export function confirmPaint(held: Held, sheet: HTMLElement, reports: Reports) {
  if (document.hidden) {
    reports.decided({ status: "failed", reason: "hidden" });
    return undefined;
  }
  const deadline = performance.now() + PICTURE_WAIT_MS;
  let isDelayed = false;
  let timer = 0;
  const checkNextFrame = () => {
    frame = requestAnimationFrame(check);
  };
  const check = () => {
    const missing = keysOf(sheet, "missing");
    const loading = keysOf(sheet, "pending");
    if (loading.length && performance.now() < deadline) {
      checkNextFrame();
    } else if (loading.length && hasNothingElse(held, [...missing, ...loading])) {
      if (!isDelayed) reports.delayed(loading);
      isDelayed = true;
      timer = setTimeout(checkNextFrame, SLOW_CHECK_MS);
    } else {
      paintListeners.push(() => reports.decided(verdictOn(held, missing, loading)));
      afterPaint.port2.postMessage(0);
    }
  };
  let frame = requestAnimationFrame(check);
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
