import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import "./replaced.css";

export function Replaced() {
  const { actions } = useDisplay();
  const { words } = useLocale();
  return (
    <main class="screen replaced">
      <h1>{words.replacedTitle}</h1>
      <button type="button" onClick={() => actions.reconnect()}>
        {words.useHere}
      </button>
    </main>
  );
}
