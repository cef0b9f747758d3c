import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useInput } from "../input/hooks";
import { useDisplay } from "../store/context";

/** Someone who scrolls is there, though they press nothing. */
const SCROLLS = ["touchmove", "wheel"];

/** Tells the server when nobody has touched the display for a while, and when someone has. */
export function useResting(isBusyOnTop: boolean): void {
  const { state, actions } = useDisplay();
  const seconds = state.settings?.rest_s;
  const [isResting, setResting] = useState(false);
  const timer = useRef(0);

  const wake = () => {
    setResting(false);
    clearTimeout(timer.current);
    if (seconds) timer.current = setTimeout(() => setResting(true), 1000 * seconds);
  };
  useInput(({ type, target }) => {
    // What is meant for a banner or a corner must not bring controls up under the finger.
    const stage = (target as Element).closest(".stage");
    const isForAnother =
      type === "keydown" || !stage ? isBusyOnTop : stage.matches(".on-top, .in-corner");
    if (!(isResting && isForAnother)) wake();
  });
  useLayoutEffect(() => {
    wake();
    if (!seconds) return;
    for (const type of SCROLLS) addEventListener(type, wake, { passive: true });
    return () => {
      clearTimeout(timer.current);
      for (const type of SCROLLS) removeEventListener(type, wake);
    };
  }, [seconds, state.homeEpoch]);

  useLayoutEffect(() => {
    if (seconds && state.online) actions.reportResting(isResting);
  }, [seconds, isResting, state.online, state.streamEpoch]);
}
