import { usePressHold } from "../../input/hooks";
import { useLocale } from "../../locale/context";
import "./tap-to-start.css";

export function TapToStart({ isShown, onPress }: { isShown: boolean; onPress(): void }) {
  const { words } = useLocale();
  usePressHold(isShown);
  if (!isShown) return null;
  return (
    <button type="button" class="loud tap-to-start" onClick={onPress}>
      {words.tapToStart}
      <small>{words.notAllowed}</small>
    </button>
  );
}
