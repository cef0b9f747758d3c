import { holdPresses } from "../input/guard";
import { useInput, useRecently } from "../input/hooks";
import { isBack } from "../input/remote";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import type { OpenPresentation } from "../store/presentations";
import { Icon, SHAPES } from "../widgets/icon";
import "./dismissal.css";

const CONTROLS = "button, [role=slider], .dialog, .in-corner";
const OFFERED_MS = 5_000;

function isTapBesideControls({ type, target }: Event): boolean {
  // What was tapped may have left the page by now, and then was a control.
  const element = target as Element;
  const isControl = !document.body.contains(element) || element.closest(CONTROLS) !== null;
  return type === "click" && !isControl;
}

interface Props {
  top: OpenPresentation;
  full: OpenPresentation | undefined;
  banner: OpenPresentation | undefined;
}

/**
 * Back dismisses what is on top, and so does a tap on a banner. Full-screen content takes two
 * taps, as a brush of the hand must not close it all over the house. A corner has a cross of its own.
 */
export function Dismissal({ top, full, banner }: Props) {
  const { actions } = useDisplay();
  const { words } = useLocale();
  const wasTouched = useRecently(isTapBesideControls, OFFERED_MS, top.arrival);

  useInput((event) => {
    if (event.type === "keydown") {
      const key = event as KeyboardEvent;
      if (isBack(key) && !key.repeat) actions.dismiss(top);
    } else if (
      banner &&
      isTapBesideControls(event) &&
      (event.target as Element).closest(".banner")
    ) {
      actions.dismiss(banner);
    }
  });

  return wasTouched && full && top !== banner ? (
    <button
      type="button"
      class="round dismiss"
      ref={holdPresses}
      aria-label={words.close}
      onClick={() => actions.dismiss(full)}
    >
      <Icon path={SHAPES.cross} />
    </button>
  ) : null;
}
