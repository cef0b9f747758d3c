import type { AgendaEvent, CalendarNode } from "../../generated/components";
import type { Colour } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { coloured } from "../../widgets/colour";

function Entry({ event, colour }: { event: AgendaEvent; colour: Colour | undefined }) {
  const { words, format } = useLocale();
  const { summary, start, end } = event;
  const until = end && `${words.until} ${format.value(end)}`;
  const when = start ? format.value(start) : (until ?? words.allDay);
  return (
    <div class={colour ? "entry marked" : "entry"} style={coloured(colour)}>
      <span class="caption when">{when}</span>
      <span>
        {`${summary} `}
        {start && until && <span class="caption until">{until}</span>}
      </span>
    </div>
  );
}

/** The days that have events, one under the other. */
export function Agenda({ node: { agenda, calendars } }: { node: CalendarNode }) {
  const { words, format } = useLocale();
  const nearDays = [words.today, words.tomorrow];
  const colourOf = (event: AgendaEvent) =>
    calendars.length > 1 ? calendars[event.calendar]?.colour : undefined;
  return (
    <>
      {agenda?.map(({ date, offset, events }) => (
        <section key={date}>
          <h4>{nearDays[offset] ?? format.value({ moment: date, style: "today" })}</h4>
          {events.map((event, index) => (
            <Entry key={index} event={event} colour={colourOf(event)} />
          ))}
        </section>
      ))}
    </>
  );
}
