import type { Held } from "../connection/presentations";
import { formatTime } from "../locale/format";
import { texts } from "../locale/language";
import { useTime } from "../render/clock";
import { leaves } from "../render/tree";

const HOUR_MS = 3_600_000;
/** Up to this age, the time of day alone cannot be misread. */
const RECENT_MS = 12 * HOUR_MS;

/** Says that the connection is down, and how old the values on the screen are. */
export function Offline({ since, drawn }: { since: number; drawn: Array<Held | undefined> }) {
  const age = useTime(HOUR_MS) - since;
  const hasLiveValues = drawn.some((held) => leaves(held?.document ?? []).some(({ live }) => live));
  return (
    <>
      {hasLiveValues && (
        <div class="chip outdated">
          {`${texts.asOf} ${formatTime(since, age < RECENT_MS ? "time" : "dateTime")}`}
        </div>
      )}
      <div class="chip offline">
        <i />
        {texts.offline}
      </div>
    </>
  );
}
