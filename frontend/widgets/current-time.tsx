import { useRefitOn } from "../layout/refit";
import { useLocale } from "../locale/context";
import { useTime } from "../locale/use-time";
import { NextAlarm } from "./next-alarm";
import { Unit } from "./unit";

interface Props {
  timeZone?: string | undefined;
  withDate?: boolean | undefined;
  withSeconds?: boolean | undefined;
  /** When the next alarm stands after the date. */
  alarm?: "always" | "if-set" | undefined;
}

export function CurrentTime({ timeZone, withDate, withSeconds, alarm }: Props) {
  const { format } = useLocale();
  const time = useTime(withSeconds ? 1_000 : 60_000);
  const written = format.time(time, withSeconds ? "seconds" : "time", timeZone);
  const [, digits = written, halfOfDay] = /^([\d:.]+)\s(.+)$/.exec(written) ?? [];
  useRefitOn(written.length);
  return (
    <>
      <time class="figure unbroken">
        {digits}
        <Unit unit={halfOfDay} />
      </time>
      {(withDate || alarm) && (
        <div class="caption">
          {withDate && format.time(time, "today", timeZone)}
          {alarm && <NextAlarm now={time} isAlwaysShown={alarm === "always"} />}
        </div>
      )}
    </>
  );
}
