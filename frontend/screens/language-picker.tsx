import { chooseLanguage, LANGUAGES, language } from "../locale/language";
import { TEXTS } from "../locale/texts";

export function LanguagePicker({ onChange }: { onChange(): void }) {
  return (
    <nav class="languages">
      {LANGUAGES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === language}
          onClick={() => {
            chooseLanguage(code);
            onChange();
          }}
        >
          {TEXTS[code].language}
        </button>
      ))}
    </nav>
  );
}
