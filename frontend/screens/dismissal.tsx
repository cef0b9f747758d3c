import type { Held } from "../connection/presentations";
import type { Session } from "../connection/session";
import { holdPresses } from "../input/guard";
import { useInput, useRecently } from "../input/hooks";
import { BACK } from "../input/remote";
import { texts } from "../locale/language";
import { Icon } from "../render/icon";

const CROSS = "M6 4.6L12 10.6l6-6L19.4 6l-6 6 6 6-1.4 1.4-6-6-6 6L4.6 18l6-6-6-6z";
const OFFERED_MS = 5_000;

/**
 * Back dismisses what is on top, and so does a tap on a banner. Full-screen content takes two
 * taps, as a brush of the hand must not close it all over the house.
 */
export function Dismissal({ held, session }: { held: Held; session: Session }) {
  const wasTouched = useRecently(["click"], OFFERED_MS, held.arrival);
  useInput((event) => {
    const target = event.target as Element;
    const { keyCode, repeat } = event as KeyboardEvent;
    const isMeant =
      event.type === "keydown"
        ? BACK.includes(keyCode) && !repeat
        : target.closest(".banner") && !target.closest("button");
    if (isMeant) session.dismiss(held);
  });
  return wasTouched && held.layout === "full" ? (
    <button
      type="button"
      class="dismiss"
      ref={holdPresses}
      aria-label={texts.close}
      onClick={() => session.dismiss(held)}
    >
      <Icon path={CROSS} />
    </button>
  ) : null;
}
