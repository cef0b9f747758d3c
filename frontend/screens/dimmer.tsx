import { useEffect } from "preact/hooks";
import type { Session } from "../connection/session";
import { useRecently } from "./input";

const PEEK_MS = 15_000;
const WOKEN_BRIGHTNESS = 0.6;
/** The lowest setting that is not off must still be readable. */
const DIMMEST = 0.15;
const SHIFT_MS = 180_000;
const SHIFT_REM = 0.2;

interface Props {
  session: Session;
  hasContent: boolean;
}

/** Darkens the page. A black one wakes for content, a conversation, a timer or a touch. */
export function Dimmer(props: Props) {
  const { brightness } = props.session.appearance;
  return brightness ? (
    <Shade brightness={DIMMEST + (1 - DIMMEST) * brightness} />
  ) : (
    <Blackout {...props} />
  );
}

/** A component of its own, so that only a touch in the dark wakes it. */
function Blackout({ session: { indicator, timers }, hasContent }: Props) {
  const wasTouched = useRecently(["click", "keydown"], PEEK_MS);
  const isBusy = (indicator?.state ?? "idle") !== "idle" || timers.some((timer) => timer.ringing);
  return <Shade brightness={hasContent || wasTouched || isBusy ? WOKEN_BRIGHTNESS : 0} />;
}

function Shade({ brightness }: { brightness: number }) {
  return <div class={brightness ? "dimmer" : "dimmer black"} style={{ opacity: 1 - brightness }} />;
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
