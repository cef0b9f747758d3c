import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Held, IDLE_DOCUMENT } from "../connection/presentations";
import type { Session } from "../connection/session";
import { usePressHold } from "../input/hooks";
import { isInSight } from "../input/sight";
import { houseZone } from "../locale/format";
import { language, texts } from "../locale/language";
import { loadCharts } from "../render/chart";
import { Presentation } from "../render/presentation";
import { Dimmer, usePixelShift } from "./dimmer";
import { Dismissal } from "./dismissal";
import { Idle } from "./idle";
import { Offline } from "./offline";
import { Pairing } from "./pairing";
import { Timers, VoiceIndicator } from "./room-status";

/** Late enough that the chart code does not compete with the first frame. */
const PRELOAD_MS = 500;
const PRIORITIES = ["low", "normal", "high"];

interface Props {
  session: Session;
  isSoundBlocked?: boolean;
}

export function App(props: Props) {
  const { session } = props;
  switch (session.phase) {
    case "starting":
      return null;
    case "pairing":
      return <Pairing session={session} />;
    case "replaced":
      return <Replaced session={session} />;
    case "paired":
      return <Paired key={`${language} ${houseZone}`} {...props} />;
  }
}

function Paired({ session, isSoundBlocked }: Props) {
  const { online, presentations, indicator, timers, appearance } = session;
  useEffect(() => {
    if (!online) return;
    const timer = setTimeout(() => loadCharts().catch(console.warn), PRELOAD_MS);
    return () => clearTimeout(timer);
  }, [online]);
  usePixelShift();

  const full = presentations.top("full");
  const banner = presentations.top("banner");
  const idle = presentations.top("idle");
  usePressHold(`${full?.arrival} ${banner?.arrival} ${timers.some((timer) => timer.ringing)}`);
  useFocusOnQuestions(full, banner);

  const [bannerBottom, setBannerBottom] = useState(0);
  const makesRoom = full && banner && outranks(full, banner);
  const topmost = banner ?? (full?.presentation_id === IDLE_DOCUMENT ? undefined : full);
  const states = [
    !online && "is-offline",
    !full && "is-idle",
    timers.length && "has-timers",
    appearance.brightness < 1 && "is-dim",
  ];
  return (
    <main class={states.filter(Boolean).join(" ")}>
      {full ? (
        <Presentation held={full} session={session} top={makesRoom ? bannerBottom : 0} />
      ) : (
        <Idle session={session} held={idle} isCovered={Boolean(banner)} />
      )}
      {banner && (
        <Presentation
          key={`banner ${banner.presentation_id}`}
          held={banner}
          session={session}
          waiting={session.waiting}
          onLayout={makesRoom ? setBannerBottom : undefined}
        />
      )}
      {topmost && <Dismissal held={topmost} session={session} />}
      {(isSoundBlocked || session.player.isBlocked) && (
        <div class="chip sound-blocked">{texts.soundBlocked}</div>
      )}
      <div class="status">
        {timers.length > 0 && <Timers session={session} />}
        {indicator && <VoiceIndicator indicator={indicator} />}
        {!online && <Offline since={session.lastHeardAt} drawn={[full ?? idle, banner]} />}
      </div>
      {appearance.brightness < 1 && (
        <Dimmer
          key={appearance.brightness}
          session={session}
          isLitByContent={Boolean(full?.wakes || banner?.wakes)}
        />
      )}
    </main>
  );
}

function outranks(one: Held, other: Held): boolean {
  if (one.presentation_id === IDLE_DOCUMENT) return false;
  return PRIORITIES.indexOf(one.priority) > PRIORITIES.indexOf(other.priority);
}

/** A question's first answer gets the focus, unless it would have to be scrolled to. */
function useFocusOnQuestions(full: Held | undefined, banner: Held | undefined): void {
  const question = full?.asks && full.arrival;
  useLayoutEffect(() => {
    if (!question) return;
    const first = document.querySelector<HTMLElement>(".full > .sheet > .choice:last-child button");
    if (first && isInSight(first)) first.focus();
  }, [question]);

  // Enter must not go to what lies under a banner's question. The first arrow leads into it.
  const bannerQuestion = banner?.asks && banner.arrival;
  useLayoutEffect(() => {
    if (bannerQuestion) (document.activeElement as HTMLElement | null)?.blur();
  }, [bannerQuestion, question]);
}

function Replaced({ session }: { session: Session }) {
  return (
    <main class="screen replaced">
      <h1>{texts.replacedTitle}</h1>
      <button type="button" onClick={() => session.register()}>
        {texts.useHere}
      </button>
    </main>
  );
}
