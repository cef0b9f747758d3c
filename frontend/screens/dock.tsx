import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Feature } from "../connection/feature";
import { refitFrames } from "../layout/refit";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import { isRinging } from "../store/state";
import { classes } from "../widgets/classes";
import { drawnIn } from "./drawn";
import { Offline } from "./offline";
import { Ringing } from "./timekeeping/ringing";
import { TimerChips } from "./timekeeping/timer-chips";
import { VoiceIndicator } from "./voice-indicator";
import "./dock.css";

/** The strip at the bottom, for the room's status and for what features add. Empty, it is gone. */
export function Dock({ features }: { features: Feature[] }) {
  const { state } = useDisplay();
  const { words } = useLocale();
  const { online, indicator, timers, appearance } = state;
  const { base, banner, corner, content } = drawnIn(state);

  // Its height changes only with what is in it, so most drawings need not measure anything.
  const dock = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new MutationObserver(refitFrames);
    observer.observe(dock.current as HTMLElement, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return () => observer.disconnect();
  }, []);

  return (
    <footer
      ref={dock}
      class={classes("dock", !content && "is-idle", appearance.brightness < 1 && "is-dim")}
    >
      {state.phase === "paired" && (
        <>
          {features.some((feature) => feature.isSoundBlocked) && (
            <div class="chip sound-blocked">{words.soundBlocked}</div>
          )}
          {isRinging(state) && <Ringing />}
          {timers.length > 0 && <TimerChips />}
          {indicator && <VoiceIndicator indicator={indicator} />}
          {!online && <Offline drawn={[base, banner, corner]} />}
        </>
      )}
      {features.map((feature, index) => (
        <Fragment key={index}>{feature.docked?.()}</Fragment>
      ))}
    </footer>
  );
}
