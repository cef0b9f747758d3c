import { languageOf, offeredLanguages } from "../locale/language";
import { ENGLISH, type Words } from "../locale/words";
import { shownLanguage } from "../store/state";
import type { Store } from "../store/store";
import { assetUrl } from "./build";

/** After this, English is better than an empty screen. */
const PATIENCE_MS = 2_000;

/** Keeps the store's words in its language. Only English comes with the page. */
export class WordsLoader {
  private wanted: string | undefined;
  private hasFailed = false;
  private readonly offered = offeredLanguages();
  private readonly loaded = new Map<string, Words>([["en", ENGLISH]]);

  constructor(private readonly store: Store) {
    store.subscribe(() => {
      const language = languageOf(shownLanguage(store.state));
      const wanted = language in this.offered ? language : "en";
      if (wanted !== this.wanted) this.switchTo(wanted);
    });
  }

  /** For when the server is back: a page may start before Home Assistant does. */
  retryIfFailed(): void {
    if (this.hasFailed && this.wanted) this.switchTo(this.wanted);
  }

  /** Until its words have come, the earlier ones stay, or none. */
  private switchTo(language: string): void {
    this.wanted = language;
    this.hasFailed = false;
    const known = this.loaded.get(language);
    if (known) {
      this.apply(language, known);
      return;
    }
    const timer = setTimeout(() => this.apply(language, ENGLISH), PATIENCE_MS);
    this.fetch(language).then((words) => {
      clearTimeout(timer);
      this.apply(language, words);
    });
  }

  private apply(language: string, words: Words): void {
    if (language === this.wanted) this.store.setWords(words);
  }

  private fetch(language: string): Promise<Words> {
    // Old browsers send no cookies unless asked, and a proxy may need them.
    return fetch(assetUrl(`words-${language}.json`), { credentials: "same-origin" })
      .then((response) => (response.ok ? response.json() : Promise.reject(response.status)))
      .then((words: Words) => {
        this.loaded.set(language, words);
        return words;
      })
      .catch(() => {
        this.hasFailed = true;
        return ENGLISH;
      });
  }
}
