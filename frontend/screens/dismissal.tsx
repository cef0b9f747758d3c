import { useLayoutEffect, useRef } from "preact/hooks";
import type { Held } from "../connection/presentations";
import type { Session } from "../connection/session";
import { texts } from "../locale/language";
import { Icon } from "../render/icon";
import { BACK } from "./remote";
import { useRecently } from "./use-recently";

const CROSS = "M6 4.6L12 10.6l6-6L19.4 6l-6 6 6 6-1.4 1.4-6-6-6 6L4.6 18l6-6-6-6z";
const OFFERED_MS = 5_000;

/**
 * Back dismisses what is on top, and so does a tap on a banner. Full-screen content takes two
 * taps, as a brush of the hand must not close it all over the house.
 */
export function Dismissal({ held, session }: { held: Held; session: Session }) {
  const wasTouched = useRecently(["click"], OFFERED_MS, held.presentation_id);
  const latest = useRef(held);
  latest.current = held;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (BACK.includes(event.keyCode) && !event.repeat) session.dismiss(latest.current);
    };
    const onClick = ({ target }: MouseEvent) => {
      const element = target as Element;
      if (element.closest(".banner") && !element.closest("button")) session.dismiss(latest.current);
    };
    addEventListener("keydown", onKey);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("click", onClick);
    };
  }, [session]);

  return wasTouched && held.layout === "full" ? (
    <button
      type="button"
      class="dismiss"
      aria-label={texts.close}
      onClick={() => session.dismiss(held)}
    >
      <Icon path={CROSS} />
    </button>
  ) : null;
}
