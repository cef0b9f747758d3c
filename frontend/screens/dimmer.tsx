import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnyInputFor, useInput, usePressHold } from "../input/hooks";
import { useDisplay } from "../store/context";
import { isConversing, isRinging } from "../store/state";
import "./dimmer.css";

const PEEK_MS = 15_000;
const WOKEN_BRIGHTNESS = 0.6;
/** The lowest setting that is not off must still be readable. */
const DIMMEST = 0.15;

/** Darkens the page. It brightens again for content, a conversation, a ring or a touch. */
export function Dimmer({ isLitByContent }: { isLitByContent: boolean }) {
  const { state, actions } = useDisplay();
  const { appearance, streamEpoch } = state;
  const [wasTouched, setTouched] = useState(false);
  const timer = useRef(0);
  const touch = () => {
    setTouched(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setTouched(false), PEEK_MS);
  };
  const isAwake = wasTouched || isConversing(state) || isRinging(state);
  const chosen = appearance.brightness && DIMMEST + (1 - DIMMEST) * appearance.brightness;
  const brightness = isAwake || isLitByContent ? Math.max(chosen, WOKEN_BRIGHTNESS) : chosen;

  useInput(touch);
  useAnyInputFor(touch, brightness === 0);
  // The server sends nothing to a black page, so it has to hear of this.
  const needsContent = isAwake && chosen === 0;
  useLayoutEffect(() => {
    if (!needsContent) return;
    actions.reportAwake(true);
    return () => actions.reportAwake(false);
  }, [actions, needsContent, streamEpoch]);

  if (!brightness) return <Blackout />;
  const look = isRinging(state, "alarm") ? "dimmer dawning" : "dimmer";
  return <div class={look} style={{ opacity: 1 - brightness }} />;
}

function Blackout() {
  usePressHold();
  return <div class="dimmer black" />;
}
