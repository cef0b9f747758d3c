import { useEffect } from "preact/hooks";
import type { Feature } from "../connection/feature";
import { usePressHold } from "../input/hooks";
import { preloadComponents } from "../layout/definitions";
import { Presentation } from "../layout/presentation";
import { useRefitOn } from "../layout/refit";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import type { OpenPresentation } from "../store/presentations";
import { Dimmer } from "./dimmer";
import { Dismissal } from "./dismissal";
import { drawnIn } from "./drawn";
import { usePixelShift } from "./pixel-shift";
import { useFocusOnQuestions } from "./question-focus";
import { useResting } from "./resting";
import { ClockPage } from "./timekeeping/clock-page";

/** Late enough that what is fetched does not compete with the first frame. */
const PRELOAD_MS = 500;
const PRIORITIES = ["low", "normal", "high"];

/** A paired display: its content or idle screen, and a banner above that. */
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

  const { full, banner, base, content } = drawnIn(state);
  // One resting screen may give way to another unseen, so that holds no press.
  usePressHold(`${content?.arrival} ${banner?.arrival} ${state.ringing.length} ${localeId}`);
  useRefitOn(Boolean(banner));
  useResting(Boolean(banner));
  const bannerYields = Boolean(full && banner && outranks(full, banner));
  useFocusOnQuestions(content, bannerYields ? undefined : banner);
  const top = bannerYields ? full : (banner ?? full);

  return (
    <main class={online ? undefined : "is-offline"}>
      {banner && (
        <Presentation
          presentation={banner}
          waitingCount={state.waitingCount}
          yields={bannerYields}
        />
      )}
      <Presentation presentation={base} />
      {top && <Dismissal top={top} banner={banner} />}
      {state.openPage && (
        <ClockPage key={state.openPage} page={state.openPage} canSound={hasSpeaker(features)} />
      )}
      {appearance.brightness < 1 && (
        <Dimmer
          key={appearance.brightness}
          isLitByContent={
            Boolean(content?.wakes || banner?.wakes) || features.some((one) => one.needsLight)
          }
        />
      )}
    </main>
  );
}

function outranks(one: OpenPresentation, other: OpenPresentation): boolean {
  return PRIORITIES.indexOf(one.priority) > PRIORITIES.indexOf(other.priority);
}

function hasSpeaker(features: Feature[]): boolean {
  return features.some((feature) => feature.capabilities?.includes("audio.output"));
}
