import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { Icon } from "../../widgets/icon";
import "./talk-button.css";

export const MICROPHONE_ICON =
  "M9 5a3 3 0 016 0v6a3 3 0 01-6 0zm-4 6h2a5 5 0 0010 0h2a7 7 0 01-6 6.9V21h-2v-3.1A7 7 0 015 11z";

export function TalkButton({ onPress }: { onPress(): void }) {
  const { indicator } = useDisplay().state;
  const { words } = useLocale();
  return (
    <button
      type="button"
      class={indicator?.state === "listening" ? "round talk active" : "round talk"}
      aria-label={words.talk}
      data-always-works
      onClick={onPress}
    >
      <Icon path={MICROPHONE_ICON} />
    </button>
  );
}
