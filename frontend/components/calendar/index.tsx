import type { AgendaEvent, CalendarNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Entries } from "../../widgets/entries";
import "./style.css";

function Entry({ summary, start, end }: AgendaEvent) {
  const { words, format } = useLocale();
  const until = end && `${words.until} ${format.value(end)}`;
  const when = start ? format.value(start) : (until ?? words.allDay);
  return (
    <div class="entry">
      <span class="caption when">{when}</span>
      <span>
        {`${summary} `}
        {start && until && <span class="caption until">{until}</span>}
      </span>
    </div>
  );
}

function Calendar({ node: { label, agenda, more, stale } }: NodeProps<CalendarNode>) {
  const { words, format } = useLocale();
  const nearDays = [words.today, words.tomorrow];
  return (
    <Entries label={label} more={more}>
      {stale && <p class="caption stale">{words.stale}</p>}
      {!agenda?.length && (
        <p class="caption">{agenda ? words.nothingPlanned : words.unavailable}</p>
      )}
      {agenda?.map(({ date, offset, events }) => (
        <section key={date}>
          <h4>{nearDays[offset] ?? format.value({ moment: date, style: "today" })}</h4>
          {events.map((event, index) => (
            <Entry key={index} {...event} />
          ))}
        </section>
      ))}
    </Entries>
  );
}

export const calendar: Definition<CalendarNode> = { View: Calendar };
