import { browserLocale, languageOf, offeredLanguages } from "../locale/language";
import { newerIntl } from "../locale/newer-intl";
import { useDisplay } from "../store/context";
import "./language-picker.css";

/** Those that we have words for, and the browser's own, in which states and dates still come. */
function choices(): Record<string, string> {
  const names = offeredLanguages();
  const own = languageOf(browserLocale());
  const { DisplayNames } = newerIntl;
  names[own] ??= (DisplayNames && new DisplayNames(own, { type: "language" }).of(own)) || own;
  return names;
}

/** With `isOpen`, whoever sees it is past the child lock already. */
export function LanguagePicker({ isOpen }: { isOpen?: boolean }) {
  const { state, actions } = useDisplay();
  if (state.settings?.language) return null;
  const names = choices();
  const choose = (code: string) => {
    if (isOpen) actions.chooseLanguage(code);
    else actions.pastTheLock(() => actions.chooseLanguage(code));
  };
  return (
    <nav class="languages">
      {Object.keys(names).map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === languageOf(state.language)}
          onClick={() => choose(code)}
        >
          {names[code]}
        </button>
      ))}
    </nav>
  );
}
