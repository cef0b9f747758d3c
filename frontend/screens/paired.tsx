import { useEffect, useState } from "preact/hooks";
import { usePressHold } from "../input/hooks";
import { preloadComponents } from "../layout/definitions";
import { Presentation } from "../layout/presentation";
import { ownsScreen } from "../layout/tree";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import { newest, type OpenPresentation } from "../store/presentations";
import { isRinging } from "../store/state";
import { classes } from "../widgets/classes";
import { Dimmer } from "./dimmer";
import { Dismissal } from "./dismissal";
import { LOCAL_IDLE } from "./local-idle";
import { Offline } from "./offline";
import { usePixelShift } from "./pixel-shift";
import { useFocusOnQuestions } from "./question-focus";
import { Timers } from "./timers";
import { VoiceIndicator } from "./voice-indicator";
import "./status.css";

/** Late enough that what is fetched does not compete with the first frame. */
const PRELOAD_MS = 500;
const PRIORITIES = ["low", "normal", "high"];

/** A paired display: its content or idle screen, a banner over that, and the room's status. */
export function Paired({ isSoundBlocked }: { isSoundBlocked: boolean }) {
  const { state } = useDisplay();
  const { words, id: localeId } = useLocale();
  const { online, presentations, indicator, timers, appearance } = state;
  useEffect(() => {
    if (!online) return;
    const timer = setTimeout(preloadComponents, PRELOAD_MS);
    return () => clearTimeout(timer);
  }, [online]);
  usePixelShift();

  const full = newest(presentations, "full");
  const banner = newest(presentations, "banner");
  const base = full ?? newest(presentations, "idle") ?? LOCAL_IDLE;
  // One resting screen may give way to another unseen, so that holds no press.
  const content = ownsScreen(base.document) ? undefined : base;
  usePressHold(`${content?.arrival} ${banner?.arrival} ${isRinging(state)} ${localeId}`);
  const makesRoom = full && banner && outranks(full, banner);
  useFocusOnQuestions(content, makesRoom ? undefined : banner);

  const [bannerBottom, setBannerBottom] = useState(0);
  const top = makesRoom ? full : (banner ?? full);
  const isDim = appearance.brightness < 1;
  return (
    <main
      class={classes(
        !online && "is-offline",
        !content && "is-idle",
        timers.length > 0 && "has-timers",
        isDim && "is-dim",
        makesRoom && "banner-yields",
      )}
    >
      <Presentation presentation={base} top={makesRoom ? bannerBottom : 0} />
      {banner && (
        <Presentation
          presentation={banner}
          waitingCount={state.waitingCount}
          onLayout={makesRoom ? setBannerBottom : undefined}
        />
      )}
      {top && <Dismissal top={top} banner={banner} />}
      {isSoundBlocked && <div class="chip sound-blocked">{words.soundBlocked}</div>}
      <div class="status">
        {timers.length > 0 && <Timers />}
        {indicator && <VoiceIndicator indicator={indicator} />}
        {!online && <Offline drawn={banner ? [base, banner] : [base]} />}
      </div>
      {isDim && (
        <Dimmer
          key={appearance.brightness}
          isLitByContent={Boolean(content?.wakes || banner?.wakes)}
        />
      )}
    </main>
  );
}

function outranks(one: OpenPresentation, other: OpenPresentation): boolean {
  return PRIORITIES.indexOf(one.priority) > PRIORITIES.indexOf(other.priority);
}
