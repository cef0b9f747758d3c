import type { View } from "../generated/protocol";

const RESIZE_MS = 500;

/** Whether the page can be seen, and its size in device pixels and in its own. */
export function currentView(): Omit<View, "type"> {
  const pixels = (length: number) => Math.round(length * (devicePixelRatio || 1));
  return {
    visible: !document.hidden,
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
