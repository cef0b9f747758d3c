import type { NumberFormat, TimeFormat } from "../generated/protocol";
import { languageOf, withVariant } from "./language";

/** How a display writes dates, times and numbers. */
export interface Conventions {
  /** The locale for the names of days and months. */
  dates: string;
  numbers: string;
  /** Undefined leaves it to `dates`. */
  hour12?: boolean | undefined;
}

const NUMBER_LOCALES: Record<NumberFormat, string | undefined> = {
  auto: undefined,
  comma_decimal: "en-US",
  decimal_comma: "de-DE",
  space_comma: "fr-FR",
  quote_decimal: "de-CH",
};

/** Numbers and times follow the browser's region, whatever the language of the words. */
export function conventionsOf(
  language: string,
  browser: string,
  timeFormat: TimeFormat = "auto",
  numberFormat: NumberFormat = "auto",
): Conventions {
  // Many TVs say just "en", wherever they stand.
  const region = browser === "en" ? language : browser;
  const country = /-([A-Z]{2})$/i.exec(region)?.[1];
  const isBare = language === languageOf(language) && language !== languageOf(region);
  const dates = isBare && country ? `${language}-${country}` : withVariant(language, region);
  let hour12 = timeFormat === "auto" ? undefined : timeFormat === "12";
  if (dates !== region) hour12 ??= uses12Hours(region);
  return { dates, numbers: NUMBER_LOCALES[numberFormat] ?? region, hour12 };
}

function uses12Hours(locale: string): boolean | undefined {
  return new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions().hour12;
}
