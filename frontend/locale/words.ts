import en from "../../custom_components/justai_display/words/en.json";

/** Our own on-screen words, in one language. */
export type Words = Readonly<typeof en>;

export const ENGLISH: Words = en;

export function withCount(phrase: string, count: number): string {
  return phrase.replace("{count}", `${count}`);
}

/** By a function, or a `$` in the name would be read as a pattern. */
export function withName(phrase: string, name: string): string {
  return phrase.replace("{name}", () => name);
}
