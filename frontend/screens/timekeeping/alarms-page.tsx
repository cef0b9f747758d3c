import { useState } from "preact/hooks";
import type { Alarm, AlarmChange } from "../../generated/protocol";
import { usePressHold } from "../../input/hooks";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { AlarmEditor } from "./alarm-editor";
import { daysOf, timeOfDay } from "./alarm-words";

const USUAL = { hour: 7, minute: 0, weekdays: [] };

export function AlarmsPage({ canSound }: { canSound: boolean }) {
  const { alarms, most } = useDisplay().state.alarms;
  const { words } = useLocale();
  const [edited, setEdited] = useState<AlarmChange>();
  usePressHold(edited);
  const edit = ({ id, hour, minute, weekdays }: Omit<AlarmChange, "type">) =>
    setEdited({ type: "set_alarm", id, hour, minute, weekdays });

  if (edited) {
    const isNew = !alarms.some(({ id }) => id === edited.id);
    return <AlarmEditor initial={edited} isNew={isNew} close={() => setEdited(undefined)} />;
  }
  return (
    <>
      {alarms.map((alarm) => (
        <AlarmRow key={alarm.id} alarm={alarm} edit={() => edit(alarm)} />
      ))}
      {!canSound && <p class="caption warns">{words.speakerOff}</p>}
      <div class="keys-row">
        <button
          type="button"
          class="loud"
          disabled={alarms.length >= most}
          onClick={() => edit({ id: Math.random().toString(36).slice(2), ...USUAL })}
        >
          {words.newAlarm}
        </button>
      </div>
    </>
  );
}

function AlarmRow({ alarm, edit }: { alarm: Alarm; edit(): void }) {
  const { actions } = useDisplay();
  const { words, format } = useLocale();
  const { id, on, label } = alarm;
  const time = timeOfDay(format, alarm);
  return (
    <div class={on ? "alarm-row" : "alarm-row is-off"}>
      <button type="button" class="alarm-summary" onClick={edit}>
        <span class="figure">{time}</span>
        <span class="caption">{[daysOf(format, alarm), label].filter(Boolean).join(" · ")}</span>
      </button>
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-label={time}
        onClick={() => actions.request({ type: "alarm", id, command: on ? "off" : "on" })}
      >
        {on ? words.on : words.off}
      </button>
    </div>
  );
}
