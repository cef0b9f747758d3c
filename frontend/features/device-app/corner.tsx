import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { Icon } from "../../widgets/icon";
import type { Hindrance } from "../microphone/microphone";
import { MICROPHONE_ICON } from "../microphone/talk-button";
import "./corner.css";

const CAMERA_ICON = "M3 6h13v4.5l5-3.5v10l-5-3.5V18H3z";
const GEAR_ICON =
  "M10.4 2h3.2l.5 2.7 1.6.7L18 3.8 20.2 6l-1.6 2.3.7 1.6 2.7.5v3.2l-2.7.5-.7 1.6 1.6 2.3-2.2 2.2-2.3-1.6-1.6.7-.5 2.7h-3.2l-.5-2.7-1.6-.7L6 20.2 3.8 18l1.6-2.3-.7-1.6-2.7-.5v-3.2l2.7-.5.7-1.6L3.8 6 6 3.8l2.3 1.6 1.6-.7zM12 8.5a3.5 3.5 0 000 7 3.5 3.5 0 000-7z";

interface Props {
  hasMicrophone: boolean;
  /** Home Assistant is known to take its sound. */
  isHeard: boolean;
  hindrance: Hindrance | null;
  hasCamera: boolean;
  isSetupOpen: boolean;
  onGear(): void;
}

/** The gear, and a mark for as long as the browser holds the microphone or the camera. */
export function Corner({
  hasMicrophone,
  isHeard,
  hindrance,
  hasCamera,
  isSetupOpen,
  onGear,
}: Props) {
  const { actions } = useDisplay();
  const { words } = useLocale();
  return (
    <div class="corner">
      {hasMicrophone && (
        <span
          class={isHeard ? "chip on" : "chip muted"}
          role="img"
          aria-label={hindrance ? words[hindrance] : words.microphoneOn}
        >
          <Icon path={MICROPHONE_ICON} />
          {hindrance && words[hindrance]}
        </span>
      )}
      {hasCamera && (
        <span class="chip on" role="img" aria-label={words.cameraOn}>
          <Icon path={CAMERA_ICON} />
        </span>
      )}
      <button
        type="button"
        class="round gear"
        aria-label={words.settings}
        onClick={() => (isSetupOpen ? onGear() : actions.pastTheLock(onGear))}
      >
        <Icon path={GEAR_ICON} />
      </button>
    </div>
  );
}
