import { useEffect, useRef, useState } from "preact/hooks";
import { usePresentation } from "../layout/presentation-context";
import type { Press } from "../store/actions";
import { useDisplay } from "../store/context";
import "./press-feedback.css";

const FEEDBACK_MS = { sent: 1_200, unsent: 4_000 };
/** Within this time a second press is a bounce or a double tap, not a second wish. */
const BOUNCE_MS = 500;

type Status = "ready" | "sending" | "sent" | "unsent";

/** Send a control's presses, each once, and say for a moment what became of the last. */
export function usePress() {
  const { actions } = useDisplay();
  const { seen } = usePresentation();
  const [status, setStatus] = useState<Status>("ready");
  const lastPress = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (status !== "sent" && status !== "unsent") return;
    const timer = setTimeout(() => setStatus("ready"), FEEDBACK_MS[status]);
    return () => clearTimeout(timer);
  }, [status]);

  const press = (pressed: Press) => {
    if (status === "sending" || performance.now() - lastPress.current < BOUNCE_MS) return;
    lastPress.current = performance.now();
    setStatus("sending");
    actions
      .press(seen.current, pressed)
      .then((accepted) => setStatus(accepted ? "sent" : "unsent"));
  };
  return { status, press };
}
