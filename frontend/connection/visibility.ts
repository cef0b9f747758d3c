import type { View } from "../generated/protocol";

const RESIZE_MS = 500;

let isCovered = false;

export function isHidden(): boolean {
  return document.hidden || isCovered;
}

/** A page may not be told that its kiosk app has switched the screen off, or shows a screen saver. */
export function setCovered(covered: boolean): void {
  if (covered === isCovered) return;
  isCovered = covered;
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Whether the page can be seen, and its size in device pixels and in its own. */
export function currentView(): Omit<View, "type"> {
  const pixels = (length: number) => Math.round(length * (devicePixelRatio || 1));
  return {
    visible: !isHidden(),
    screen: [pixels(innerWidth), pixels(innerHeight)],
    viewport: [innerWidth, innerHeight],
  };
}

/** Report when the page is hidden or shown, and when its size has come to rest. */
export function watchView(report: (view: View) => void): void {
  const reportNow = () => report({ type: "view", ...currentView() });
  let resizeTimer = 0;
  addEventListener("resize", () => {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(reportNow, RESIZE_MS);
  });
  document.addEventListener("visibilitychange", reportNow);
}
