import type { CalendarNode } from "../../generated/components";
import type { NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { coloured } from "../../widgets/colour";

/** In rem. */
const NARROWEST_DAY = 7.8;
const PADDING = 2;

/** A column for each day, in as many even lines as it takes. */
export function Days({ node: { agenda, calendars }, width }: NodeProps<CalendarNode>) {
  const { words, format } = useLocale();
  const days = agenda ?? [];
  const most = Math.max(Math.floor((width - PADDING) / NARROWEST_DAY), 1);
  const columns = Math.ceil(days.length / Math.ceil(days.length / most));
  return (
    <div class="days">
      {days.map(({ date, offset, events }) => (
        <section key={date} style={{ width: `${100 / columns}%` }}>
          <h4 class={offset ? "later" : undefined}>
            {`${format.value({ moment: date, style: "weekday" })} ${Number(date.slice(-2))}`}
          </h4>
          {events.map(({ summary, start, end, calendar }, index) => (
            <div key={index} class="entry tinted" style={coloured(calendars[calendar]?.colour)}>
              {(start || end) && (
                <span class="when">
                  {start ? format.value(start) : `${words.until} ${format.value(end)}`}
                </span>
              )}
              <span>{summary}</span>
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}
