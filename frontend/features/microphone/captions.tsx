import { useEffect, useState } from "preact/hooks";
import type { Conversation } from "../../generated/protocol";
import { usePressHold } from "../../input/hooks";
import { useDisplay } from "../../store/context";
import { isConversing } from "../../store/state";
import "./captions.css";

const LINGER_MS = 6_000;

/** What was heard and answered. It lingers for a moment after the conversation, or until a tap. */
export function Captions({ conversation }: { conversation: Partial<Conversation> }) {
  const [expired, setExpired] = useState<Partial<Conversation>>();
  const isGoingOn = isConversing(useDisplay().state);
  useEffect(() => {
    if (isGoingOn) return;
    const timer = setTimeout(() => setExpired(conversation), LINGER_MS);
    return () => clearTimeout(timer);
  }, [conversation, isGoingOn]);

  const { heard, answer, error } = conversation;
  const isShown = expired !== conversation && Boolean(heard || answer || error);
  usePressHold(isShown);
  if (!isShown) return null;
  return (
    <button
      type="button"
      class="captions"
      aria-live="polite"
      onClick={() => setExpired(conversation)}
    >
      {heard && <span class="heard">{heard}</span>}
      {answer && <span>{answer}</span>}
      {error && <span class="error">{error}</span>}
    </button>
  );
}
