import { ENGLISH, type Words } from "../locale/words";
import type { Store } from "../store/store";
import { assetUrl } from "./build";

/** After this, English is better than an empty screen. */
const PATIENCE_MS = 2_000;

/** Puts a language and its words into the store. Only English comes with the page. */
export class WordsLoader {
  private hasFailed = false;
  private readonly loaded = new Map<string, Words>([["en", ENGLISH]]);

  constructor(private readonly store: Store) {}

  /** The language holds at once. Until its words have come, the earlier ones stay, or none. */
  switchTo(language: string): void {
    const known = this.loaded.get(language);
    this.hasFailed = false;
    this.store.setLanguage(language, known ?? this.store.state.words);
    if (known) return;
    const timer = setTimeout(() => this.apply(language, ENGLISH), PATIENCE_MS);
    this.fetch(language).then((words) => {
      clearTimeout(timer);
      this.apply(language, words);
    });
  }

  /** For when the server is back: a page may start before Home Assistant does. */
  retryIfFailed(): void {
    if (this.hasFailed) this.switchTo(this.store.state.language);
  }

  private apply(language: string, words: Words): void {
    if (language === this.store.state.language) this.store.setLanguage(language, words);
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
