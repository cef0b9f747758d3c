import { useRefitOn } from "../layout/refit";
import { useLocale } from "../locale/context";
import { useTime } from "../locale/use-time";
import { Unit } from "./unit";

interface Props {
  timeZone?: string | undefined;
  withDate?: boolean | undefined;
  withSeconds?: boolean | undefined;
}

export function CurrentTime({ timeZone, withDate, withSeconds }: Props) {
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
      {withDate && <div class="caption">{format.time(time, "today", timeZone)}</div>}
    </>
  );
}
