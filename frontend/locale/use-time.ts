import { useLayoutEffect, useState } from "preact/hooks";
import { clockListeners, now } from "./house-time";

/** Draw again at the start of each period, and not in between. With none, never. */
export function useTime(periodMs: number | undefined): number {
  const [, setTick] = useState(0);
  const time = now();
  useLayoutEffect(() => {
    if (!periodMs) return;
    const tick = () => setTick((count) => count + 1);
    const timer = setTimeout(tick, periodMs - (time % periodMs));
    clockListeners.add(tick);
    return () => {
      clearTimeout(timer);
      clockListeners.delete(tick);
    };
  });
  return time;
}
