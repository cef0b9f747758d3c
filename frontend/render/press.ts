import { useEffect, useRef, useState } from "preact/hooks";
import type { Press } from "../connection/messages";
import { useStage } from "./stage";

const FEEDBACK_MS = { sent: 1_200, unsent: 4_000 };
/** Within this time a second press is a bounce or a double tap, not a second wish. */
const BOUNCE_MS = 500;

type Progress = "ready" | "sending" | "sent" | "unsent";

/** Send a control's presses, each once, and say for a moment what became of the last. */
export function usePress() {
  const { session, seen } = useStage();
  const [progress, setProgress] = useState<Progress>("ready");
  const lastPress = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (progress !== "sent" && progress !== "unsent") return;
    const timer = setTimeout(() => setProgress("ready"), FEEDBACK_MS[progress]);
    return () => clearTimeout(timer);
  }, [progress]);

  const press = (pressed: Press) => {
    if (progress === "sending" || performance.now() - lastPress.current < BOUNCE_MS) return;
    lastPress.current = performance.now();
    setProgress("sending");
    session
      .press(seen.current, pressed)
      .then((accepted) => setProgress(accepted ? "sent" : "unsent"));
  };
  return { progress, press };
}
