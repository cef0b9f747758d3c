/** Hebrew, Arabic, Syriac and Thaana, with their presentation forms. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[A-Za-z\u00c0-\u058f\u0900-\u1fff\u3040-\ud7ff]/;

/**
 * By the majority of its words. A browser would go by the first, which is often a brand's name.
 * Undefined for text with no such word, which runs as the page does.
 */
export function directionOf(text: string): "ltr" | "rtl" | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  let lead = 0;
  for (const word of text.split(/\s+/)) {
    if (RIGHT_TO_LEFT.test(word)) lead++;
    else if (LEFT_TO_RIGHT.test(word)) lead--;
  }
  return lead >= 0 ? "rtl" : "ltr";
}

/** For text that has no element of its own, as on a canvas. */
export function embedded(text: string): string {
  return directionOf(text) === "rtl" ? `\u202b${text}\u202c` : text;
}
