/** Each language that the server has words for, by its code, with its own name. */
export function offeredLanguages(): Record<string, string> {
  return JSON.parse(document.documentElement.getAttribute("data-languages") as string);
}

const TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

/** A bare Linux kiosk says "C", which Intl refuses. */
export function browserLocale(): string {
  return [navigator.language, ...(navigator.languages ?? [])].find(isLocale) ?? "en";
}

export function isLocale(tag: string | null): tag is string {
  return TAG.test(tag ?? "");
}

export function languageOf(locale: string): string {
  return (locale.split("-")[0] as string).toLowerCase();
}

/** The browser's own variant of a language, so that `pt` is Brazilian in Brazil. */
export function withVariant(language: string, browser: string): string {
  return language === languageOf(browser) ? browser : language;
}
