import { useEffect, useLayoutEffect } from "preact/hooks";
import { IDLE_DOCUMENT } from "../connection/presentations";
import type { Session } from "../connection/session";
import { houseZone } from "../locale/format";
import { language, texts } from "../locale/language";
import { loadCharts } from "../render/chart";
import { Presentation } from "../render/presentation";
import { Dimmer, usePixelShift } from "./dimmer";
import { Dismissal } from "./dismissal";
import { Idle } from "./idle";
import { Pairing } from "./pairing";
import { Timers, VoiceIndicator } from "./room-status";

/** Late enough that the chart code does not compete with the first frame. */
const PRELOAD_MS = 500;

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
  const { online, presentations, indicator, timers } = session;
  useEffect(() => {
    if (!online) return;
    const timer = setTimeout(() => loadCharts().catch(console.warn), PRELOAD_MS);
    return () => clearTimeout(timer);
  }, [online]);

  const full = presentations.top("full");
  const banner = presentations.top("banner");
  const question = full?.asks ? full.presentation_id : null;
  useLayoutEffect(() => {
    if (question)
      document.querySelector<HTMLElement>(".full > .sheet > .choice:last-child button")?.focus();
  }, [question]);
  usePixelShift();

  const topmost = banner ?? (full?.presentation_id === IDLE_DOCUMENT ? undefined : full);
  const states = [!online && "is-offline", !full && "is-idle", timers.length && "has-timers"];
  return (
    <main class={states.filter(Boolean).join(" ")}>
      {full ? (
        <Presentation held={full} session={session} />
      ) : (
        <Idle session={session} held={presentations.top("idle")} />
      )}
      {banner && (
        <Presentation key={`banner ${banner.presentation_id}`} held={banner} session={session} />
      )}
      {topmost && <Dismissal held={topmost} session={session} />}
      {(isSoundBlocked || session.player.isBlocked) && (
        <div class="chip sound-blocked">{texts.soundBlocked}</div>
      )}
      <div class="status">
        {timers.length > 0 && <Timers session={session} />}
        {indicator && <VoiceIndicator indicator={indicator} />}
        {!online && (
          <div class="chip offline">
            <i />
            {texts.offline}
          </div>
        )}
      </div>
      {session.appearance.brightness < 1 && (
        <Dimmer session={session} hasContent={Boolean(topmost)} />
      )}
    </main>
  );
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
