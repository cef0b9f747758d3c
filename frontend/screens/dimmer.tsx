import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feature } from "../connection/feature";
import { useAnyInputFor, useInput, usePressHold } from "../input/hooks";
import { useDisplay } from "../store/context";
import { isConversing, isRinging } from "../store/state";
import "./dimmer.css";

const PEEK_MS = 15_000;
const WOKEN_BRIGHTNESS = 0.6;
/** The lowest setting that is not off must still be readable. A backlight sees to that itself. */
const DIMMEST = 0.15;

interface Props {
  isLitByContent: boolean;
  features: Feature[];
}

/** Darkens the page. It brightens again for content, a conversation, a ring or a touch. */
export function Dimmer({ isLitByContent, features }: Props) {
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
  const hasBacklight = features.some((feature) => feature.hasBacklight);
  const dimmest = hasBacklight ? 0 : DIMMEST;
  const chosen = appearance.brightness && dimmest + (1 - dimmest) * appearance.brightness;
  const isLit = isAwake || isLitByContent || features.some((feature) => feature.needsLight);
  const brightness = isLit ? Math.max(chosen, WOKEN_BRIGHTNESS) : chosen;

  useLayoutEffect(() => {
    const setBacklight = (level: number) => features.map((one) => one.setBacklight?.(level));
    setBacklight(brightness);
    return () => void setBacklight(1);
  }, [features, brightness]);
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
  if (hasBacklight) return null;
  const look = isRinging(state, "alarm") ? "dimmer dawning" : "dimmer";
  return <div class={look} style={{ opacity: 1 - brightness }} />;
}

function Blackout() {
  usePressHold();
  return <div class="dimmer black" />;
}
