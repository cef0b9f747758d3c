import type { Moment, Value } from "../render/values";
import { language, locale, texts } from "./language";

export const DASH = "–";

const TIME = { hour: "numeric", minute: "2-digit" } as const;
const DAY = { day: "numeric", month: "short" } as const;
const DATE_STYLES = {
  time: TIME,
  seconds: { ...TIME, second: "2-digit" },
  weekday: { weekday: "short" },
  weekdayTime: { weekday: "short", ...TIME },
  day: DAY,
  month: { month: "short", year: "numeric" },
  date: { ...DAY, year: "numeric" },
  dateTime: { ...DAY, year: "numeric", ...TIME },
  today: { weekday: "long", day: "numeric", month: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

export let houseZone: string | undefined;

/** A TV's own time zone is often wrong, so Home Assistant's counts. */
export function setHouseZone(zone: string): void {
  houseZone = zone;
}

const formatters = new Map<string, unknown>();

/** Making a formatter takes a hundred times longer than using one. */
function cached<Formatter>(name: string, make: () => Formatter): Formatter {
  const key = `${locale} ${name}`;
  if (!formatters.has(key)) formatters.set(key, make());
  return formatters.get(key) as Formatter;
}

function dateFormatter(tag: string, options: Intl.DateTimeFormatOptions, timeZone?: string) {
  try {
    return new Intl.DateTimeFormat(tag, { ...options, timeZone });
  } catch (error) {
    // An old browser may not know the house's zone, but it stands in that house.
    if (timeZone !== houseZone) throw error;
    return new Intl.DateTimeFormat(tag, options);
  }
}

export function formatTime(time: number, style: DateStyle, zone = houseZone): string {
  const make = () => dateFormatter(locale, DATE_STYLES[style], zone);
  return cached(`${style} ${zone}`, make).format(time);
}

/** How far the house's wall clock is ahead of UTC at some time, in milliseconds. */
export function houseOffset(time: number): number {
  const make = () => dateFormatter("en-US", { ...DATE_STYLES.dateTime, hour12: true }, houseZone);
  const wall = cached(`offset ${houseZone}`, make).format(time);
  const asUtc = Date.parse(`${wall.replace(" at ", " ").replace(/\s/g, " ")} UTC`);
  return asUtc - Math.floor(time / 60_000) * 60_000 || 0;
}

function decimalMark(): string | undefined {
  if (/^en(-(US|GB|AU|CA|IE|NZ))?$/.test(locale)) return ".";
  return /^(de(-DE|-AT)?|it(-IT)?)$/.test(locale) ? "," : undefined;
}

/** Most readings need only a decimal mark, and starting Intl takes as long as a page's layout. */
function plainNumber(number: number, precision?: number): string | undefined {
  const mark = decimalMark();
  const digits =
    precision === undefined ? `${Number(number.toPrecision(15))}` : number.toFixed(precision);
  return mark && /^-?\d{1,3}(\.\d+)?$/.test(digits) ? digits.replace(".", mark) : undefined;
}

function intlNumber(number: number, precision?: number): string {
  const options =
    precision === undefined
      ? { maximumSignificantDigits: 15 }
      : { minimumFractionDigits: precision, maximumFractionDigits: precision };
  return cached(`${precision}`, () => new Intl.NumberFormat(locale, options)).format(number);
}

export function formatNumber(number: number | null, precision?: number): string {
  if (number === null) return DASH;
  // Adding zero turns -0 into 0.
  const rounded = (precision === undefined ? number : Number(number.toFixed(precision))) + 0;
  return plainNumber(rounded, precision) ?? intlNumber(rounded, precision);
}

function formatMoment({ moment, style }: Moment): string {
  const isDate = !moment.includes("T");
  const hasOffset = /T.*[Z+-]/.test(moment);
  // With no offset it is a wall-clock time, which must be shown as written.
  const time = Date.parse(hasOffset || isDate ? moment : `${moment}Z`);
  return formatTime(time, style ?? (isDate ? "date" : "dateTime"), hasOffset ? houseZone : "UTC");
}

export function formatValue(value: Value | undefined): string {
  if (value === null || value === undefined) return DASH;
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? texts.yes : texts.no;
  // A bare whole number may be a PIN or a year.
  if (typeof value === "number") return Number.isInteger(value) ? `${value}` : formatNumber(value);
  return "words" in value ? value.words[language] : formatMoment(value);
}

export function formatMeasurement(of: { value?: Value; unit?: Value; precision?: number }): string {
  const isQuantity = Boolean(of.unit) || of.precision !== undefined;
  return typeof of.value === "number" && isQuantity
    ? formatNumber(of.value, of.precision)
    : formatValue(of.value);
}
