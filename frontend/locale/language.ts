/** Each language that the server has words for, by its code, with its own name. */
export function offeredLanguages(): Record<string, string> {
  return JSON.parse(document.documentElement.getAttribute("data-languages") as string);
}

/** The browser's locales, best first. A bare Linux kiosk says "C", which Intl refuses. */
export function browserLocales(): string[] {
  const tags = [navigator.language, ...(navigator.languages ?? [])];
  return tags.filter((tag) => /^[a-z]{2}(-[a-z]{2})?$/i.test(tag));
}

export function bestLanguage(offered: string[], saved: string | null, locales: string[]): string {
  const preferred = saved ? [saved] : [];
  for (const tag of locales) preferred.push(tag, tag.slice(0, 2));
  return preferred.find((code) => offered.includes(code)) ?? "en";
}

/** The language with the browser's region if it has one, so that en-GB gets a 24-hour clock. */
export function localeTag(language: string, locales: string[]): string {
  return locales.find((tag) => tag.startsWith(language)) ?? language;
}
