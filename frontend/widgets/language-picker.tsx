import { offeredLanguages } from "../locale/language";
import { useDisplay } from "../store/context";
import "./language-picker.css";

export function LanguagePicker() {
  const { state, actions } = useDisplay();
  const names = offeredLanguages();
  return (
    <nav class="languages">
      {Object.keys(names).map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === state.language}
          onClick={() => actions.chooseLanguage(code)}
        >
          {names[code]}
        </button>
      ))}
    </nav>
  );
}
