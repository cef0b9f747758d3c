import type { Timer, TimerRequest } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { countingTimers, TimeLeft } from "./timer-chips";

export function TimersPage() {
  const { state } = useDisplay();
  const { words } = useLocale();
  return (
    <>
      {countingTimers(state).map((timer) => (
        <section key={timer.id} class="timer-row" aria-label={timer.name || words.timer}>
          <div>
            <p class="caption">{timer.name || words.timer}</p>
            <p class={timer.ends_at ? "figure" : "figure is-off"}>
              <TimeLeft timer={timer} />
            </p>
          </div>
          {timer.own && <Keys timer={timer} />}
        </section>
      ))}
    </>
  );
}

function Keys({ timer: { id, ends_at } }: { timer: Timer }) {
  const { actions } = useDisplay();
  const { words } = useLocale();
  const key = (command: TimerRequest["command"], label: string) => (
    <button type="button" onClick={() => actions.request({ type: "timer", id, command })}>
      {label}
    </button>
  );
  return (
    <div class="keys-row">
      {ends_at ? key("pause", words.pause) : key("unpause", words.resume)}
      {key("extend", words.oneMinuteMore)}
      {key("cancel", words.cancel)}
    </div>
  );
}
