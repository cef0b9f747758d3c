import { useEffect, useRef, useState } from "preact/hooks";
import { usePresentation } from "../layout/presentation-context";
import type { Outcome, Press } from "../store/actions";
import { useDisplay } from "../store/context";
import "./press-feedback.css";

const FEEDBACK_MS = { sent: 1_200, unsent: 4_000 };
/** Within this time a second press is a bounce or a double tap, not a second wish. */
const BOUNCE_MS = 500;

export type Status = "ready" | "sending" | "sent" | "unsent";

/** What became of a press is shown for a moment. */
export function useStatus() {
  const [status, setStatus] = useState<Status>("ready");
  useEffect(() => {
    if (status !== "sent" && status !== "unsent") return;
    const timer = setTimeout(() => setStatus("ready"), FEEDBACK_MS[status]);
    return () => clearTimeout(timer);
  }, [status]);
  return [status, setStatus] as const;
}

/** Send a press on what is on the screen now. */
export function useSend(): (press: Press) => Promise<Outcome> {
  const { actions } = useDisplay();
  const { seen } = usePresentation();
  return (press) => actions.press(seen.current, press);
}

/** Send a control's presses, each once, and say for a moment what became of the last. */
export function usePress() {
  const send = useSend();
  const [status, setStatus] = useStatus();
  const lastPress = useRef(Number.NEGATIVE_INFINITY);

  const press = (pressed: Press) => {
    if (status === "sending" || performance.now() - lastPress.current < BOUNCE_MS) return;
    lastPress.current = performance.now();
    setStatus("sending");
    send(pressed).then(({ accepted }) => setStatus(accepted ? "sent" : "unsent"));
  };
  return { status, press };
}
