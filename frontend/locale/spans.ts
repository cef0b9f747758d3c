// Lengths of time in words. Old browsers get the symbols that every language knows.
import { cached, type Formatter } from "./format";
import { newerIntl, type SpanFormat } from "./newer-intl";

const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
const SYMBOLS = { days: "d", hours: "h", minutes: "min", seconds: "s" };
/** For a state's unit: its name, that of the next smaller, and how many of those it has. */
const DURATION_UNITS = {
  d: ["days", "hours", 24],
  h: ["hours", "minutes", 60],
  min: ["minutes", "seconds", 60],
} as const;
/** Each serves below its limit, as in Home Assistant's cards. */
const RELATIVE_UNITS = [
  { name: "seconds", seconds: 1, limit: 59 },
  { name: "minutes", seconds: MINUTE, limit: 59 },
  { name: "hours", seconds: HOUR, limit: 22 },
] as const;

const formats = new Map<string, SpanFormat>();

/** 2.75 h is "2h 45m". */
export function duration(amount: number, unit: string, format: Formatter): string {
  const [name, smaller, each] = DURATION_UNITS[unit as keyof typeof DURATION_UNITS];
  const whole = Math.floor(amount);
  const rest = Math.floor((amount - whole) * each);
  const { DurationFormat } = newerIntl;
  if (!DurationFormat) {
    return `${whole} ${SYMBOLS[name]}${rest ? ` ${rest} ${SYMBOLS[smaller]}` : ""}`;
  }
  const { dates } = format.conventions;
  const make = () => new DurationFormat(dates, { style: "narrow", [`${name}Display`]: "always" });
  return cached(formats, `${dates} ${name}`, make).format({
    [name]: whole,
    [smaller]: rest,
  });
}

/** Such as "in 26 min", or "yesterday". Both times are in milliseconds. */
export function relativeTime(time: number, now: number, format: Formatter): string {
  const seconds = (time - now) / 1000;
  const near = RELATIVE_UNITS.find((unit) => Math.abs(seconds / unit.seconds) < unit.limit);
  const dayOf = (when: number) => Math.floor((when + format.houseOffset(when)) / 1000 / DAY);
  const days = near ? 0 : dayOf(time) - dayOf(now);
  const { name, seconds: size } = near ?? RELATIVE_UNITS[2];
  const [count, unit] = days ? [days, "days" as const] : [Math.round(seconds / size), name];
  const { RelativeTimeFormat } = newerIntl;
  if (!RelativeTimeFormat) {
    const { inTime, timeAgo } = format.words;
    return (count < 0 ? timeAgo : inTime).replace("{time}", `${Math.abs(count)} ${SYMBOLS[unit]}`);
  }
  const { dates } = format.conventions;
  const make = () => new RelativeTimeFormat(dates, { style: "short", numeric: "auto" });
  return cached(formats, dates, make).format(
    ...(days ? coarser(days) : ([count, unit] as [number, string])),
  );
}

function coarser(days: number): [number, string] {
  const size = Math.abs(days);
  if (size < 14) return [days, "days"];
  if (size < 60) return [Math.round(days / 7), "weeks"];
  if (size < 700) return [Math.round(days / 30.44), "months"];
  return [Math.round(days / 365.25), "years"];
}
