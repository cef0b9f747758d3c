import type { View } from "./messages";

const RESIZE_MS = 500;

export function currentView(): View {
  const pixels = (length: number) => Math.round(length * (devicePixelRatio || 1));
  return { visible: !document.hidden, screen: [pixels(innerWidth), pixels(innerHeight)] };
}

/** Report when the page is hidden or shown, and when its size has come to rest. */
export function watchView(report: (view: View) => void): void {
  let resizeTimer = 0;
  addEventListener("resize", () => {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(() => report(currentView()), RESIZE_MS);
  });
  document.addEventListener("visibilitychange", () => report(currentView()));
}
