import type { Timer } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { countdown } from "../../locale/countdown";
import { useTime } from "../../locale/use-time";
import { useDisplay } from "../../store/context";
import type { State } from "../../store/state";

/** Those that do not ring. */
export function countingTimers({ timers, ringing }: State): Timer[] {
  return timers.filter(({ id }) => !ringing.some((ring) => ring.id === id));
}

export function TimeLeft({ timer: { ends_at, paused_s } }: { timer: Timer }) {
  const now = useTime(ends_at ? 1_000 : undefined) / 1000;
  return <>{countdown(ends_at ? ends_at - now : (paused_s ?? 0))}</>;
}

/** In the dock. A tap opens their page. */
export function TimerChips() {
  const { state, actions } = useDisplay();
  const { words } = useLocale();
  return (
    <>
      {countingTimers(state).map((timer) => (
        <button
          key={timer.id}
          type="button"
          class={`chip timer ${timer.ends_at ? "running" : "paused"}`}
          onClick={() => actions.openPage("timers")}
        >
          <span role="timer">
            <span class="name">{timer.name || words.timer}</span>
            <TimeLeft timer={timer} />
          </span>
        </button>
      ))}
    </>
  );
}
