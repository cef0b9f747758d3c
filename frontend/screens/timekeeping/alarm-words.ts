import type { Alarm } from "../../generated/protocol";
import type { Formatter } from "../../locale/format";
import { now } from "../../locale/house-time";

const MONTH_MS = 30 * 24 * 3_600_000;

export type Weekday = Alarm["weekdays"][number];

export const WEEKDAYS: Weekday[] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

export function timeOfDay(format: Formatter, { hour, minute }: Pick<Alarm, "hour" | "minute">) {
  return format.time(Date.UTC(2024, 0, 1, hour, minute), "time", "UTC");
}

/** The year 2024 began on a Monday. */
export function dayName(format: Formatter, day: Weekday): string {
  return format.time(Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)), "weekday", "UTC");
}

export function daysOf(format: Formatter, { weekdays, rings_at: [next] }: Alarm): string {
  if (weekdays.length === WEEKDAYS.length) return format.words.everyDay;
  if (weekdays.length) return weekdays.map((day) => dayName(format, day)).join(" ");
  if (!next) return format.words.once;
  return format.time(1000 * next, 1000 * next - now() < MONTH_MS ? "today" : "date");
}
