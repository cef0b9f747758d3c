import { hasLiveValues } from "../layout/tree";
import { useLocale } from "../locale/context";
import { useTime } from "../locale/use-time";
import { useDisplay } from "../store/context";
import type { OpenPresentation } from "../store/presentations";

const HOUR_MS = 3_600_000;
/** Up to this age, the time of day alone cannot be misread. */
const RECENT_MS = 12 * HOUR_MS;

/** Says that the connection is down, and how old the values on the screen are. */
export function Offline({ drawn }: { drawn: Array<OpenPresentation | undefined> }) {
  const { lastHeardAt } = useDisplay().state;
  const { words, format } = useLocale();
  const age = useTime(HOUR_MS) - lastHeardAt;
  return (
    <>
      {drawn.some((one) => one && hasLiveValues(one.document)) && (
        <div class="chip outdated">
          {`${words.asOf} ${format.time(lastHeardAt, age < RECENT_MS ? "time" : "dateTime")}`}
        </div>
      )}
      <div class="chip offline">
        <i />
        {words.offline}
      </div>
    </>
  );
}
