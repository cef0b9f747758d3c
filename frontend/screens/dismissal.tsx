import { holdPresses } from "../input/guard";
import { useInput, useRecently } from "../input/hooks";
import { BACK } from "../input/remote";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import type { OpenPresentation } from "../store/presentations";
import { Icon } from "../widgets/icon";
import "./dismissal.css";

const CROSS = "M6 4.6L12 10.6l6-6L19.4 6l-6 6 6 6-1.4 1.4-6-6-6 6L4.6 18l6-6-6-6z";
const OFFERED_MS = 5_000;

interface Props {
  /** The banner, unless there is none or it yields to content of a higher priority. */
  top: OpenPresentation;
  banner: OpenPresentation | undefined;
}

/**
 * Back dismisses what is on top, and so does a tap on a banner. Full-screen content takes two
 * taps, as a brush of the hand must not close it all over the house.
 */
export function Dismissal({ top, banner }: Props) {
  const { actions } = useDisplay();
  const { words } = useLocale();
  const wasTouched = useRecently(["click"], OFFERED_MS, top.arrival);
  useInput((event) => {
    const target = event.target as Element;
    const { keyCode, repeat } = event as KeyboardEvent;
    if (event.type === "keydown") {
      if (BACK.includes(keyCode) && !repeat) actions.dismiss(top);
    } else if (banner && target.closest(".banner") && !target.closest("button")) {
      actions.dismiss(banner);
    }
  });
  return wasTouched && top.layout === "full" ? (
    <button
      type="button"
      class="dismiss"
      ref={holdPresses}
      aria-label={words.close}
      onClick={() => actions.dismiss(top)}
    >
      <Icon path={CROSS} />
    </button>
  ) : null;
}
