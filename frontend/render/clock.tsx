import { useLayoutEffect, useState } from "preact/hooks";
import type { ClockNode } from "../generated/components";
import { clockListeners, now } from "../locale/clock";
import { formatTime } from "../locale/format";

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

export function Clock({ node }: { node: Pick<ClockNode, "time_zone" | "date" | "seconds"> }) {
  const time = useTime(node.seconds ? 1_000 : 60_000);
  const text = formatTime(time, node.seconds ? "seconds" : "time", node.time_zone);
  const [, digits = text, halfOfDay] = /^([\d:.]+)\s(.+)$/.exec(text) ?? [];
  return (
    <>
      <time class="figure">
        {digits}
        {halfOfDay && <span class="unit">{`\u00a0${halfOfDay}`}</span>}
      </time>
      {node.date && <div class="caption">{formatTime(time, "today", node.time_zone)}</div>}
    </>
  );
}
