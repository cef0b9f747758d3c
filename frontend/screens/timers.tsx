import { useAnyInputFor } from "../input/hooks";
import { useLocale } from "../locale/context";
import { countdown } from "../locale/countdown";
import { useTime } from "../locale/use-time";
import { useDisplay } from "../store/context";
import { isRinging } from "../store/state";

export function Timers() {
  const { state, actions } = useDisplay();
  const { words } = useLocale();
  const now = useTime(1_000) / 1000;
  useAnyInputFor(() => actions.silenceTimers(), isRinging(state));

  return (
    <>
      {state.timers.map(({ id, name, ends_at, paused_s, ringing }) => {
        const motion = ends_at ? "running" : "paused";
        const secondsLeft = ends_at ? ends_at - now : (paused_s ?? 0);
        return (
          <p key={id} class={`chip timer ${ringing ? "ringing" : motion}`} role="timer">
            <span class="name">{name || words.timer}</span>
            {ringing ? words.tapToStop : countdown(secondsLeft)}
          </p>
        );
      })}
    </>
  );
}
