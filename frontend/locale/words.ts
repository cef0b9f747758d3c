import en from "../../custom_components/justai_display/words/en.json";

/** Our own on-screen words, in one language. */
export type Words = Readonly<typeof en>;

export const ENGLISH: Words = en;

export function withCount(phrase: string, count: number): string {
  return phrase.replace("{count}", `${count}`);
}
