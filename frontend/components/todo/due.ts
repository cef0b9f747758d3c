import type { Moment } from "../../generated/protocol";
import type { Formatter } from "../../locale/format";

const DAY_MS = 86_400_000;
const NEAR_DAYS = 7;
const FAR_DAYS = 300;

/** Words a due date, by the days of the house. One with no time is overdue once its day is over. */
export function dueIn({ moment }: Moment, now: number, format: Formatter) {
  const time = Date.parse(moment);
  const hasTime = moment.includes("T");
  const dayOf = (instant: number) => Math.floor((instant + format.houseOffset(instant)) / DAY_MS);
  const days = (hasTime ? dayOf(time) : time / DAY_MS) - dayOf(now);

  let style: "weekday" | "day" | "date" = Math.abs(days) < FAR_DAYS ? "day" : "date";
  if (days > 0 && days < NEAR_DAYS) style = "weekday";
  const day = [format.words.today, format.words.tomorrow][days] ?? format.value({ moment, style });
  return {
    text: hasTime ? `${day}, ${format.value({ moment, style: "time" })}` : day,
    isOverdue: hasTime ? time < now : days < 0,
  };
}
