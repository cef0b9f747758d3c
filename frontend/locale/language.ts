import { load, save } from "../connection/storage";
import { TEXTS, type Texts } from "./texts";

export type Language = keyof typeof TEXTS;

export const LANGUAGES = Object.keys(TEXTS) as Language[];

const browserLocales = [navigator.language, ...(navigator.languages ?? [])].filter((tag) =>
  /^[a-z]{2}(-[a-z]{2})?$/i.test(tag),
);

export let language: Language;
/** The language with the browser's region if it has one, so that en-GB gets a 24-hour clock. */
export let locale: string;
export let texts: Texts;

function use(chosen: Language): void {
  language = chosen;
  locale = browserLocales.find((tag) => tag.startsWith(chosen)) ?? chosen;
  texts = TEXTS[chosen];
  document.documentElement.lang = chosen;
}

export function chooseLanguage(chosen: Language): void {
  save("language", chosen);
  use(chosen);
}

const preferred = [load("language"), ...browserLocales.map((tag) => tag.slice(0, 2))];
use(preferred.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? "en");
