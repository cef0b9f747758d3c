import type { Indicator } from "../connection/messages";
import type { Session } from "../connection/session";
import { useAnyInputFor } from "../input/hooks";
import { texts } from "../locale/language";
import { useTime } from "../render/clock";

/** What a satellite in this room is doing. With no word on cloud or local, it is not known. */
export function VoiceIndicator({ indicator: { state, cloud } }: { indicator: Indicator }) {
  if (state === "idle") return null;
  return (
    <div class={`chip indicator ${state}`} role="status">
      <i />
      {texts[state]}
      {cloud !== null && (
        <span class={cloud ? "engine cloud" : "engine"}>{cloud ? texts.cloud : texts.local}</span>
      )}
    </div>
  );
}

function countdown(seconds: number): string {
  const twoDigits = (number: number) => `0${Math.floor(number)}`.slice(-2);
  const rest = twoDigits(seconds % 60);
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${rest}`
    : `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${rest}`;
}

export function Timers({ session }: { session: Session }) {
  const now = useTime(1_000) / 1000;
  const isRinging = session.timers.some((timer) => timer.ringing);
  useAnyInputFor(() => session.silenceTimers(), isRinging);

  return (
    <>
      {session.timers.map(({ id, name, ends_at, paused_s, ringing }) => (
        <div
          key={id}
          class={`chip timer ${ringing ? "ringing" : ends_at ? "running" : "paused"}`}
          role="timer"
        >
          <span class="name">{name || texts.timer}</span>
          {ringing
            ? texts.tapToStop
            : countdown(Math.max(Math.round(ends_at ? ends_at - now : (paused_s ?? 0)), 0))}
        </div>
      ))}
    </>
  );
}
