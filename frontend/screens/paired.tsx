import { useEffect } from "preact/hooks";
import type { Feature } from "../connection/feature";
import { usePressHold } from "../input/hooks";
import { preloadComponents } from "../layout/definitions";
import { Presentation } from "../layout/presentation";
import { useRefitOn } from "../layout/refit";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import { ChildLock } from "./child-lock";
import { Dimmer } from "./dimmer";
import { Dismissal } from "./dismissal";
import { drawnIn, isBusyOnTop, topOf } from "./drawn";
import { usePixelShift } from "./pixel-shift";
import { useFocusOnQuestions } from "./question-focus";
import { useResting } from "./resting";
import { ClockPage } from "./timekeeping/clock-page";

/** Late enough that what is fetched does not compete with the first frame. */
const PRELOAD_MS = 500;

/** A paired display: its content or idle screen, a banner above that, and a corner over it. */
export function Paired({ features }: { features: Feature[] }) {
  const { state } = useDisplay();
  const localeId = useLocale().id;
  const { online, appearance } = state;

  useEffect(() => {
    if (!online) return;
    const timer = setTimeout(preloadComponents, PRELOAD_MS);
    return () => clearTimeout(timer);
  }, [online]);
  usePixelShift();

  const drawn = drawnIn(state);
  const { full, banner, corner, base, content } = drawn;
  const top = topOf(drawn);
  // One resting screen may give way to another unseen, so that holds no press.
  const arrivals = [content, banner, corner].map((one) => one?.arrival);
  usePressHold(`${arrivals} ${state.ringing.length} ${localeId}`);
  useRefitOn(Boolean(banner));
  useResting(isBusyOnTop(drawn));
  useFocusOnQuestions(content, top === full ? undefined : top);

  return (
    <main class={online ? undefined : "is-offline"}>
      {banner && (
        <Presentation
          presentation={banner}
          waitingCount={state.waitingCount}
          yields={top !== banner}
        />
      )}
      <Presentation presentation={base} />
      {corner && <Presentation presentation={corner} yields={top !== corner} />}
      {top && <Dismissal top={top} full={full} banner={banner} />}
      {state.awaitingPin && <ChildLock onOpened={state.awaitingPin} />}
      {state.openPage && (
        <ClockPage key={state.openPage} page={state.openPage} canSound={hasSpeaker(features)} />
      )}
      {appearance.brightness < 1 && (
        <Dimmer
          key={appearance.brightness}
          isLitByContent={[content, banner, corner].some((one) => one?.wakes)}
          features={features}
        />
      )}
    </main>
  );
}

function hasSpeaker(features: Feature[]): boolean {
  return features.some((feature) => feature.capabilities?.includes("audio.output"));
}
