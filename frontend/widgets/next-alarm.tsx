import { useContext } from "preact/hooks";
import { useRefitOn } from "../layout/refit";
import { useLocale } from "../locale/context";
import { NextAlarmTime } from "../store/context";
import { Icon, SHAPES } from "./icon";
import "./next-alarm.css";

const DAY_MS = 24 * 3_600_000;

/** With `isAlwaysShown`, the icon stands alone while no alarm is set. */
export function NextAlarm({ now, isAlwaysShown }: { now: number; isAlwaysShown: boolean }) {
  const { format } = useLocale();
  const time = 1000 * (useContext(NextAlarmTime) ?? 0);
  const written = time ? format.time(time, time - now < DAY_MS ? "time" : "weekdayTime") : "";
  useRefitOn(written);
  if (!written && !isAlwaysShown) return null;
  return (
    <>
      {" "}
      <span class="next-alarm">
        <Icon path={SHAPES.alarm} />
        {written}
      </span>
    </>
  );
}
