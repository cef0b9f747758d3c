import { useAnyInputFor } from "../../input/hooks";
import { isBack } from "../../input/remote";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import type { Ring } from "../../store/ringing";
import "./ringing.css";

const LONG_NAME = 24;

/**
 * In the dock, where it covers no alert. Any touch or key stops a timer and snoozes an alarm, so
 * that a sleepy hand need not aim. Only Stop or Back ends an alarm.
 */
export function Ringing() {
  const { state, actions } = useDisplay();
  useAnyInputFor((event) => {
    const isKey = event.type === "keydown";
    const key = isKey ? null : (event.target as Element).closest("[data-ring]");
    const ring = state.ringing.find(({ id }) => id === key?.getAttribute("data-ring"));
    if (!ring) {
      const stops = isKey && isBack(event as KeyboardEvent);
      for (const one of state.ringing) actions.answerRing(one, !stops);
    } else if (ring.kind === "timer" && key?.matches(".later")) {
      actions.request({ type: "timer", id: ring.id, command: "extend" });
    } else {
      actions.answerRing(ring, Boolean(key?.matches(".later")));
    }
  }, true);

  return (
    <>
      {state.ringing.map((ring) => (
        <RingRow key={ring.id} ring={ring} isOnline={state.online} />
      ))}
    </>
  );
}

function RingRow({ ring: { kind, id, name }, isOnline }: { ring: Ring; isOnline: boolean }) {
  const { words } = useLocale();
  return (
    <div class={`ringing of-${kind}`} role="alert">
      <p dir="auto" class={name && name.length > LONG_NAME ? "long" : undefined}>
        {name || words[kind]}
      </p>
      <div class="keys-row">
        {(kind === "alarm" || isOnline) && (
          <button type="button" class="later" data-ring={id}>
            {kind === "alarm" ? words.snooze : words.oneMinuteMore}
          </button>
        )}
        <button type="button" class="loud" data-ring={id}>
          {words.stop}
        </button>
      </div>
    </div>
  );
}
