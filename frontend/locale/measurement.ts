import type { Measurement } from "../generated/components";
import type { Moment, Value } from "../generated/protocol";
import { countdown } from "./countdown";
import type { Formatter } from "./format";
import { duration, relativeTime } from "./spans";

export interface Worded {
  text: string;
  /** Unless it is part of the text. */
  unit?: Value | undefined;
}

/** How often these have to be worded again, in milliseconds. */
export function refreshPeriod(all: Measurement[], now: number): number | undefined {
  if (all.some((one) => one.ends_at !== undefined)) return 1_000;
  const distances = all.filter((one) => one.form === "relative").map((one) => timeOf(one) - now);
  if (!distances.length) return undefined;
  return distances.some((distance) => Math.abs(distance) < 75_000) ? 1_000 : 10_000;
}

export function worded(of: Measurement, format: Formatter, now: number): Worded {
  const { value, unit, precision, form } = of;
  if (of.ends_at !== undefined) return { text: countdown(of.ends_at - now / 1000) };
  if (of.paused_s !== undefined) return { text: countdown(of.paused_s), unit: value };
  if (form === "relative") return { text: relativeTime(timeOf(of), now, format) };
  if (typeof value !== "number") return { text: format.value(value), unit };
  if (form === "duration") return { text: duration(value, unit as string, format) };
  if (form === "money") return { text: format.money(value, unit as string, precision) };
  const isQuantity = Boolean(unit) || precision !== undefined;
  return { text: isQuantity ? format.number(value, precision) : format.value(value), unit };
}

/** With its unit, from which it never parts. */
export function inOneText({ text, unit }: Worded, format: Formatter): string {
  return unit ? `${text}\u00a0${format.value(unit)}` : text;
}

function timeOf({ value }: Measurement): number {
  return Date.parse((value as Moment).moment);
}
