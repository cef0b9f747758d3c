import { useState } from "preact/hooks";
import type { AlarmChange } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { Icon, SHAPES } from "../../widgets/icon";
import { dayName, timeOfDay, WEEKDAYS, type Weekday } from "./alarm-words";

const MINUTE_STEP = 5;

interface Props {
  initial: AlarmChange;
  isNew: boolean;
  close(): void;
}

export function AlarmEditor({ initial, isNew, close }: Props) {
  const { actions } = useDisplay();
  const { words, format } = useLocale();
  const [alarm, setAlarm] = useState(initial);
  const { id, hour, minute, weekdays } = alarm;

  const stepHour = (by: number) => setAlarm({ ...alarm, hour: (hour + by + 24) % 24 });
  const stepMinute = (by: number) => {
    // One that was set by voice may lie between two steps.
    const steps = (by > 0 ? Math.floor : Math.ceil)(minute / MINUTE_STEP) + by;
    setAlarm({ ...alarm, minute: (steps * MINUTE_STEP + 60) % 60 });
  };
  const toggle = (day: Weekday) => {
    const others = weekdays.filter((one) => one !== day);
    setAlarm({ ...alarm, weekdays: weekdays.includes(day) ? others : [...others, day] });
  };
  const finish = (request: Parameters<typeof actions.request>[0]) => {
    actions.request(request);
    close();
  };

  return (
    <>
      <div class="time-setter">
        <Steps name={words.hour} step={stepHour} />
        <output class="figure">{timeOfDay(format, alarm)}</output>
        <Steps name={words.minute} step={stepMinute} />
      </div>
      <div class="weekdays">
        {WEEKDAYS.map((day) => (
          <button
            key={day}
            type="button"
            aria-pressed={weekdays.includes(day)}
            data-types
            onClick={() => toggle(day)}
          >
            {dayName(format, day)}
          </button>
        ))}
      </div>
      <div class="keys-row">
        <button
          type="button"
          onClick={isNew ? close : () => finish({ type: "alarm", id, command: "delete" })}
        >
          {isNew ? words.cancel : words.erase}
        </button>
        <button type="button" class="loud" onClick={() => finish(alarm)}>
          {words.save}
        </button>
      </div>
    </>
  );
}

function Steps({ name, step }: { name: string; step(by: number): void }) {
  const { words } = useLocale();
  const key = (by: number, label: string, shape: string) => (
    <button
      type="button"
      class="round"
      aria-label={`${name}: ${label}`}
      data-types
      onClick={() => step(by)}
    >
      <Icon path={shape} />
    </button>
  );
  return (
    <div>
      {key(1, words.increase, SHAPES.plus)}
      <p class="caption">{name}</p>
      {key(-1, words.decrease, SHAPES.minus)}
    </div>
  );
}
