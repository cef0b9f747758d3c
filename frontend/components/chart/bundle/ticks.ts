import type { Formattable, Formatter } from "../../../locale/format";
import type { Panel } from "../panels";
import { multiples, outermost, roundSteps, type Tick } from "./steps";
import { DAY, timeCandidates } from "./time-ticks";

const MAX_TICKS = 12;

function closest(positions: number[]): number {
  return Math.min(...positions.slice(1).map((x, index) => x - (positions[index] ?? 0)));
}

/** Ever sparser ways to label an axis, worked out only when asked for. */
function candidates(panel: Panel, format: Formatter): Array<() => Tick[]> {
  const { positions } = panel;
  const from = positions[0] ?? 0;
  const to = positions[positions.length - 1] ?? 0;
  const span = to - from;
  if (panel.axis === "category") {
    const labels = panel.categories ?? [];
    const densest = Math.ceil(labels.length / 31);
    return Array.from({ length: 31 }, (_, index) => () => {
      const step = densest * (index + 1);
      return multiples(step, from, to).map((position) => ({
        position,
        label: format.value(shortened(labels[position])),
      }));
    });
  }
  // No tick between two neighbouring points: there is no noon in daily values, nor year 2026.5.
  const spacing =
    panel.stepped || !span ? 0 : Math.min(closest(positions), panel.axis === "time" ? DAY : 1);
  const smallest = Math.max(span / MAX_TICKS, spacing * 0.95);
  if (panel.axis === "number") {
    const tick = (position: number) => ({ position, label: format.value(position) });
    if (!span) return [() => [tick(from)]];
    return roundSteps(smallest).map((step) => () => multiples(step, from, to).map(tick));
  }
  if (!span) return [() => [{ position: from, label: format.time(from * 1000, "date") }]];
  return timeCandidates(from, to, smallest, format);
}

function shortened(label: Formattable): Formattable {
  if (typeof label === "string" && label.length > 24) return `${label.slice(0, 23)}…`;
  if (!label || typeof label !== "object" || !("moment" in label)) return label;
  return { style: label.moment.includes("T") ? "weekdayTime" : "day", ...label };
}

/** The densest labels that neither touch nor repeat. */
export function xTicks(panel: Panel, format: Formatter, fits: (ticks: Tick[]) => boolean): Tick[] {
  let ticks: Tick[] = [];
  for (const candidate of candidates(panel, format)) {
    const sparser = candidate();
    // One label says nothing about an axis: the two ends of the denser ones say more.
    if (sparser.length < 2 && ticks.length > 2) {
      ticks = outermost(ticks);
      break;
    }
    ticks = sparser;
    if (fits(ticks)) break;
  }
  if (panel.axis === "category") return ticks;
  const labels = ticks.map((tick) => tick.label);
  return ticks.filter((tick, index) => labels.indexOf(tick.label) === index);
}
