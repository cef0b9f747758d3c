import type { Moment, Value } from "../generated/protocol";
import type { Conventions } from "./conventions";
import type { Words } from "./words";

export const DASH = "–";

const TIME = { hour: "numeric", minute: "2-digit" } as const;
const DAY = { day: "numeric", month: "short" } as const;
const DATE_STYLES = {
  time: TIME,
  seconds: { ...TIME, second: "2-digit" },
  weekday: { weekday: "short" },
  weekdayTime: { weekday: "short", ...TIME },
  day: DAY,
  monthName: { month: "long" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
  date: { ...DAY, year: "numeric" },
  dateTime: { ...DAY, year: "numeric", ...TIME },
  today: { weekday: "long", day: "numeric", month: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

/** The client knows more styles than the server sends. */
type StyledMoment = Omit<Moment, "style"> & { style?: DateStyle };
export type Formattable = Value | StyledMoment | undefined;

/** Puts numbers, times and values into words, for one locale and the house's time zone. */
export class Formatter {
  // Making one of these takes a hundred times longer than using it.
  private readonly dateFormats = new Map<string, Intl.DateTimeFormat>();
  private readonly numberFormats = new Map<string, Intl.NumberFormat>();

  constructor(
    readonly conventions: Conventions,
    private readonly houseZone: string | undefined,
    readonly words: Words,
  ) {}

  time(time: number, style: DateStyle, zone = this.houseZone): string {
    const { dates, hour12 } = this.conventions;
    const make = () => this.dateFormat(dates, { ...DATE_STYLES[style], ...clockOf(hour12) }, zone);
    return cached(this.dateFormats, `${style} ${zone}`, make).format(time);
  }

  /** How far the house's wall clock is ahead of UTC at some time, in milliseconds. */
  houseOffset(time: number): number {
    const options = { ...DATE_STYLES.dateTime, hour12: true };
    const make = () => this.dateFormat("en-US", options, this.houseZone);
    const wall = cached(this.dateFormats, "offset", make).format(time);
    const asUtc = Date.parse(`${wall.replace(" at ", " ").replace(/\s/g, " ")} UTC`);
    return asUtc - Math.floor(time / 60_000) * 60_000 || 0;
  }

  number(number: number | null, precision?: number): string {
    if (number === null) return DASH;
    // Adding zero turns -0 into 0.
    const rounded = (precision === undefined ? number : Number(number.toFixed(precision))) + 0;
    const options =
      precision === undefined
        ? { maximumSignificantDigits: 15 }
        : { minimumFractionDigits: precision, maximumFractionDigits: precision };
    const make = () => new Intl.NumberFormat(this.conventions.numbers, options);
    return cached(this.numberFormats, `${precision}`, make).format(rounded);
  }

  /** `currency` is a code such as EUR. */
  money(amount: number, currency: string, precision = 2): string {
    const digits = { minimumFractionDigits: precision, maximumFractionDigits: precision };
    const options = { style: "currency", currency, ...digits } as const;
    const make = () => new Intl.NumberFormat(this.conventions.numbers, options);
    return cached(this.numberFormats, `${precision} ${currency}`, make).format(amount);
  }

  value(value: Formattable): string {
    if (value === null || value === undefined) return DASH;
    if (typeof value === "string") return value;
    if (typeof value === "boolean") return value ? this.words.yes : this.words.no;
    if (typeof value !== "number") return this.moment(value);
    // A bare whole number may be a PIN or a year.
    return Number.isInteger(value) ? `${value}` : this.number(value);
  }

  private moment({ moment, style }: StyledMoment): string {
    const isDate = !moment.includes("T");
    const hasOffset = /T.*[Z+-]/.test(moment);
    // With no offset it is a wall-clock time, which must be shown as written.
    const time = Date.parse(hasOffset || isDate ? moment : `${moment}Z`);
    const zone = hasOffset ? this.houseZone : "UTC";
    return this.time(time, style ?? (isDate ? "date" : "dateTime"), zone);
  }

  private dateFormat(locale: string, options: Intl.DateTimeFormatOptions, timeZone?: string) {
    try {
      return new Intl.DateTimeFormat(locale, { ...options, timeZone });
    } catch (error) {
      // An old browser may not know the house's zone, but it stands in that house.
      if (timeZone !== this.houseZone) throw error;
      return new Intl.DateTimeFormat(locale, options);
    }
  }
}

/** Newer browsers answer `hour12: false` with 24:05, and older ones know nothing else. */
function clockOf(hour12: boolean | undefined): object {
  if (hour12 === undefined) return {};
  const known = new Intl.DateTimeFormat("en", TIME).resolvedOptions();
  return "hourCycle" in known ? { hourCycle: hour12 ? "h12" : "h23" } : { hour12 };
}

export function cached<Key, Item>(cache: Map<Key, Item>, key: Key, make: () => Item): Item {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Item;
}
