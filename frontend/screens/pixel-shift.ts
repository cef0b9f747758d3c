import { useEffect } from "preact/hooks";

const SHIFT_MS = 180_000;
const SHIFT_REM = 0.2;

/** Walk everything round a small circle, so that nothing burns into the panel. */
export function usePixelShift(): void {
  useEffect(() => {
    let angle = 0;
    const timer = setInterval(() => {
      angle += 1;
      const { style } = document.getElementById("app") as HTMLElement;
      style.left = `${(Math.cos(angle) * SHIFT_REM).toFixed(2)}rem`;
      style.top = `${(Math.sin(angle) * SHIFT_REM).toFixed(2)}rem`;
    }, SHIFT_MS);
    return () => clearInterval(timer);
  }, []);
}
