import type { DateStyle, Formatter } from "../../../locale/format";
import { multiples, roundSteps, type Tick } from "./steps";

const [MINUTE, HOUR] = [60, 3_600];
export const DAY = 86_400;
/** Only to compare steps by: ticks follow the calendar. */
const MONTH = 30.44 * DAY;
const EVEN_STEPS = [
  ...[1, 5, 15, 30],
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 4, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 14].map((count) => count * DAY),
];
const MONTH_STEPS = [1, 2, 3, 6];

function styleOf(step: number, span: number): DateStyle {
  if (step >= DAY) return span > 360 * DAY ? "date" : "day";
  if (span > DAY + MINUTE) return "weekdayTime";
  return step < MINUTE ? "seconds" : "time";
}

/** The first of every so many months, by a wall clock that is counted as if it were UTC. */
function monthStarts(step: number, from: number, to: number): number[] {
  const [first = 0, last = 0] = [from, to].map((time) => {
    const date = new Date(time * 1000);
    return date.getUTCFullYear() * 12 + date.getUTCMonth();
  });
  return multiples(step, first, last).map((month) => Date.UTC(1970, month - 1970 * 12) / 1000);
}

/** Ever sparser ways to label a span with the house's round times. */
export function timeCandidates(
  from: number,
  to: number,
  smallest: number,
  format: Formatter,
): Array<() => Tick[]> {
  const offsetAt = (time: number) => format.houseOffset(time * 1000) / 1000;
  const [offset, lastOffset] = [offsetAt(from), offsetAt(to)];
  const mayChangeClocks = offset !== lastOffset || to - from > MONTH;
  const [wallFrom, wallTo] = [from + offset, to + lastOffset];
  const ticksAt = (wallTimes: number[], style: DateStyle) =>
    wallTimes
      .map((wall) => ({
        position: wall - (mayChangeClocks ? offsetAt(wall - offsetAt(wall - offset)) : offset),
        label: format.time(wall * 1000, style, "UTC"),
      }))
      .filter(({ position }) => position >= from && position <= to);

  const even = EVEN_STEPS.filter((step) => step >= smallest);
  const months = MONTH_STEPS.filter((step) => step * MONTH >= smallest);
  const years = roundSteps(Math.max(smallest / MONTH / 12, 1));
  return [
    ...even.map(
      (step) => () => ticksAt(multiples(step, wallFrom, wallTo), styleOf(step, to - from)),
    ),
    ...months.map((step) => () => ticksAt(monthStarts(step, wallFrom, wallTo), "month")),
    ...years.map((step) => () => ticksAt(monthStarts(12 * step, wallFrom, wallTo), "year")),
  ];
}
