import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Formatter } from "./format";
import { browserLocales, localeTag } from "./language";
import type { Words } from "./words";

interface Locale {
  words: Words;
  format: Formatter;
  /** Changes with the language, its words or the time zone: what was laid out no longer holds. */
  id: number;
}

const LocaleContext = createContext<Locale | null>(null);
let localeCount = 0;

interface Props {
  language: string;
  words: Words;
  /** A TV's own time zone is often wrong, so Home Assistant's counts. */
  timeZone: string | undefined;
  children: ComponentChildren;
}

export function LocaleProvider({ language, words, timeZone, children }: Props) {
  const locale = useMemo(() => {
    const format = new Formatter(localeTag(language, browserLocales()), timeZone, words);
    return { words, format, id: ++localeCount };
  }, [language, words, timeZone]);
  return <LocaleContext.Provider value={locale}>{children}</LocaleContext.Provider>;
}

export function useLocale(): Locale {
  return useContext(LocaleContext) as Locale;
}
