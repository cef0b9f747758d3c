import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { IdentityChange } from "../generated/protocol";
import { conventionsOf } from "./conventions";
import { Formatter } from "./format";
import type { Words } from "./words";

interface Locale {
  words: Words;
  format: Formatter;
  /** Changes with the language, its words or a format: what was laid out no longer holds. */
  id: number;
}

const LocaleContext = createContext<Locale | null>(null);
let localeCount = 0;

interface Props {
  language: string;
  /** The locale of the display's browser. */
  region: string;
  words: Words;
  settings: Pick<IdentityChange, "time_zone" | "time_format" | "number_format"> | null;
  children: ComponentChildren;
}

export function LocaleProvider({ language, region, words, settings, children }: Props) {
  const { time_zone, time_format, number_format } = settings ?? {};
  const locale = useMemo(() => {
    const conventions = conventionsOf(language, region, time_format, number_format);
    // A TV's own time zone is often wrong, so Home Assistant's counts.
    return { words, format: new Formatter(conventions, time_zone, words), id: ++localeCount };
  }, [language, region, words, time_zone, time_format, number_format]);
  return <LocaleContext.Provider value={locale}>{children}</LocaleContext.Provider>;
}

export function useLocale(): Locale {
  return useContext(LocaleContext) as Locale;
}
