import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../connection/session";
import { useAnyInputFor, useInput, usePressHold } from "../input/hooks";

const PEEK_MS = 15_000;
const WOKEN_BRIGHTNESS = 0.6;
/** The lowest setting that is not off must still be readable. */
const DIMMEST = 0.15;
const SHIFT_MS = 180_000;
const SHIFT_REM = 0.2;

interface Props {
  session: Session;
  isLitByContent: boolean;
}

/** Darkens the page. It brightens again for content, a conversation, a timer or a touch. */
export function Dimmer({ session, isLitByContent }: Props) {
  const { appearance, indicator, timers, epoch } = session;
  const [wasTouched, setTouched] = useState(false);
  const timer = useRef(0);
  const touch = () => {
    setTouched(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setTouched(false), PEEK_MS);
  };
  const isBusy = (indicator?.state ?? "idle") !== "idle" || timers.some((one) => one.ringing);
  const isAwake = wasTouched || isBusy;
  const chosen = appearance.brightness && DIMMEST + (1 - DIMMEST) * appearance.brightness;
  const brightness = isAwake || isLitByContent ? Math.max(chosen, WOKEN_BRIGHTNESS) : chosen;

  useInput(touch);
  useAnyInputFor(touch, brightness === 0);
  // The server sends nothing to a black page, so it has to hear of this.
  const needsContent = isAwake && chosen === 0;
  useLayoutEffect(() => {
    if (!needsContent) return;
    session.send({ type: "awake", awake: true });
    return () => void session.send({ type: "awake", awake: false });
  }, [session, needsContent, epoch]);

  return brightness ? <div class="dimmer" style={{ opacity: 1 - brightness }} /> : <Blackout />;
}

function Blackout() {
  usePressHold();
  return <div class="dimmer black" />;
}

/** Walk everything round a small circle, so that nothing burns into the panel. */
export function usePixelShift(): void {
  useEffect(() => {
    let angle = 0;
    const timer = setInterval(() => {
      angle += 1;
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) =>
        (part * SHIFT_REM).toFixed(2),
      );
      const { style } = document.querySelector("main") as HTMLElement;
      style.left = `${x}rem`;
      style.top = `${y}rem`;
    }, SHIFT_MS);
    return () => clearInterval(timer);
  }, []);
}
