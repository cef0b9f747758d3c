import { isHidden } from "../connection/visibility";
import type { Verdict } from "../store/actions";
import type { OpenPresentation } from "../store/presentations";
import { keysMarked } from "./loading";
import { isEmptyWithout } from "./tree";

const PICTURE_WAIT_MS = 3_000;
const SLOW_CHECK_MS = 200;

/** A message posted during an animation frame arrives after that frame has been painted. */
const afterPaint = new MessageChannel();
const paintListeners: Array<() => void> = [];
afterPaint.port1.onmessage = () => paintListeners.shift()?.();

function hasNothingElse(presentation: OpenPresentation, lacking: string[]): boolean {
  return !presentation.restored && isEmptyWithout(presentation.document, lacking);
}

function verdictOn(presentation: OpenPresentation, missing: string[], loading: string[]): Verdict {
  return hasNothingElse(presentation, missing)
    ? { status: "failed", reason: "render_error", missing }
    : { status: "displayed", missing, loading };
}

interface Reports {
  decided(verdict: Verdict): void;
  /** There is nothing to see until these pictures come, so the verdict has to wait. */
  delayed(loading: string[]): void;
}

/** Report once the content has been painted, pictures included. Returns what cancels that. */
export function confirmPaint(presentation: OpenPresentation, root: HTMLElement, reports: Reports) {
  if (isHidden()) {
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
    const missing = keysMarked(root, "missing");
    const loading = keysMarked(root, "pending");
    if (loading.length && performance.now() < deadline) {
      checkNextFrame();
    } else if (loading.length && hasNothingElse(presentation, [...missing, ...loading])) {
      if (!isDelayed) reports.delayed(loading);
      isDelayed = true;
      timer = setTimeout(checkNextFrame, SLOW_CHECK_MS);
    } else {
      paintListeners.push(() => reports.decided(verdictOn(presentation, missing, loading)));
      afterPaint.port2.postMessage(0);
    }
  };
  let frame = requestAnimationFrame(check);
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
