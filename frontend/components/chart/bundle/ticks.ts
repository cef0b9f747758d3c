import type { ChartNode } from "../../../generated/components";
import type { DateStyle, Formattable, Formatter } from "../../../locale/format";

export interface Tick {
  position: number;
  label: string;
}

const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
const TIME_STEPS = [
  ...[1, 5, 15, 30],
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 4, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 14, 31, 62, 92, 183, 366].map((count) => count * DAY),
];
const MAX_TICKS = 12;

function multiples(step: number, from: number, to: number, shift = 0): number[] {
  const first = Math.ceil((from + shift) / step);
  const count = Math.floor((to + shift) / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step - shift);
}

/** Steps of 1, 2 and 5 times a power of ten, from `smallest` upward. */
function roundSteps(smallest: number): number[] {
  const power = 10 ** Math.floor(Math.log10(smallest));
  return [1, 2, 5, 10, 20, 50, 100].map((factor) => factor * power).filter((s) => s >= smallest);
}

function closest(positions: number[]): number {
  return Math.min(...positions.slice(1).map((x, index) => x - (positions[index] ?? 0)));
}

function timeStyle(step: number, span: number): DateStyle {
  if (step >= 31 * DAY) return "month";
  if (step >= DAY) return span > 360 * DAY ? "date" : "day";
  if (span > DAY + MINUTE) return "weekdayTime";
  return step < MINUTE ? "seconds" : "time";
}

/** Ever sparser ways to label an axis, worked out only when asked for. */
function candidates(node: ChartNode, format: Formatter): Array<() => Tick[]> {
  const { positions } = node;
  const from = positions[0] ?? 0;
  const to = positions[positions.length - 1] ?? 0;
  const span = to - from;
  if (node.axis === "category") {
    const labels = node.categories ?? [];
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
    node.stepped || !span ? 0 : Math.min(closest(positions), node.axis === "time" ? DAY : 1);
  const smallest = Math.max(span / MAX_TICKS, spacing * 0.95);
  if (node.axis === "number") {
    const tick = (position: number) => ({ position, label: format.value(position) });
    if (!span) return [() => [tick(from)]];
    return roundSteps(smallest).map((step) => () => multiples(step, from, to).map(tick));
  }
  if (!span) return [() => [{ position: from, label: format.time(from * 1000, "date") }]];
  const offset = format.houseOffset(from * 1000) / 1000;
  const years = roundSteps(Math.max(smallest / DAY / 366, 2)).map((count) => count * 366 * DAY);
  const steps = [...TIME_STEPS.filter((step) => step >= smallest), ...years];
  return steps.map((step) => () => {
    // Daylight saving can move a midnight into the day before.
    const slack = step >= DAY ? 2 * HOUR : 0;
    return multiples(step, from, to, offset).map((position) => ({
      position,
      label: format.time((position + slack) * 1000, timeStyle(step, span)),
    }));
  });
}

function shortened(label: Formattable): Formattable {
  if (typeof label === "string" && label.length > 24) return `${label.slice(0, 23)}…`;
  if (!label || typeof label !== "object" || !("moment" in label)) return label;
  return { style: label.moment.includes("T") ? "weekdayTime" : "day", ...label };
}

/** The densest labels that neither touch nor repeat. */
export function xTicks(
  node: ChartNode,
  format: Formatter,
  fits: (ticks: Tick[]) => boolean,
): Tick[] {
  let ticks: Tick[] = [];
  for (const candidate of candidates(node, format)) {
    const sparser = candidate();
    // One label says nothing about an axis: the two ends of the denser ones say more.
    if (sparser.length < 2 && ticks.length > 2) {
      ticks = ticks.filter((_, index, all) => index === 0 || index === all.length - 1);
      break;
    }
    ticks = sparser;
    if (fits(ticks)) break;
  }
  if (node.axis === "category") return ticks;
  const labels = ticks.map((tick) => tick.label);
  return ticks.filter((tick, index) => labels.indexOf(tick.label) === index);
}
