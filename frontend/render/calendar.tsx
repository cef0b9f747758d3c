import type { CalendarNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import type { NodeProps } from "./node";
import type { AgendaDay } from "./values";

function when({ start, end }: AgendaDay["events"][number]): string {
  if (start) return formatValue(start);
  return end ? `${texts.until} ${formatValue(end)}` : texts.allDay;
}

export function Calendar({ node: { label, agenda, more, stale } }: NodeProps<CalendarNode>) {
  return (
    <div class="entries">
      <h3>{formatValue(label)}</h3>
      {stale && <p class="caption stale">{texts.stale}</p>}
      {!agenda?.length && (
        <p class="caption">{agenda ? texts.nothingPlanned : texts.unavailable}</p>
      )}
      {agenda?.map(({ date, offset, events }) => (
        <section key={date}>
          <h4>
            {[texts.today, texts.tomorrow][offset] ?? formatValue({ moment: date, style: "today" })}
          </h4>
          {events.map((event, index) => (
            <div key={index} class="entry">
              <span class="caption when">{when(event)}</span>
              <span>
                {`${event.summary} `}
                {event.start && event.end && (
                  <span class="caption until">{`${texts.until} ${formatValue(event.end)}`}</span>
                )}
              </span>
            </div>
          ))}
        </section>
      ))}
      {more > 0 && <p class="caption more">{texts.more(more)}</p>}
    </div>
  );
}
