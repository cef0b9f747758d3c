import { useLayoutEffect, useState } from "preact/hooks";
import { clockListeners, now } from "./house-time";

/** Draw again at the start of each period, and not in between. */
export function useTime(periodMs: number): number {
  const [, setTick] = useState(0);
  const time = now();
  useLayoutEffect(() => {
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
