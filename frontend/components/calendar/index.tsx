import type { CalendarNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { ANY } from "../../layout/shape";
import { useLocale } from "../../locale/context";
import { coloured } from "../../widgets/colour";
import { Entries } from "../../widgets/entries";
import { Agenda } from "./agenda";
import { Days } from "./days";
import "./style.css";

function Calendar({ node, width }: NodeProps<CalendarNode>) {
  const { words, format } = useLocale();
  const { calendars, agenda, view } = node;
  const isMerged = calendars.length > 1;
  const today = agenda?.[0]?.date;
  const month = view === "days" && today && format.value({ moment: today, style: "monthName" });
  const legend = (isMerged || month) && (
    <p class="caption sources">
      {calendars.map(({ label, colour }) => (
        <span key={colour} style={coloured(colour)}>
          {format.value(label)}
        </span>
      ))}
    </p>
  );
  const title = month || (isMerged ? words.agenda : format.value(calendars[0]?.label));
  return (
    <Entries title={title} aside={legend} more={node.more}>
      {node.stale && <p class="caption stale">{words.stale}</p>}
      {!agenda?.length && (
        <p class="caption">{agenda ? words.nothingPlanned : words.unavailable}</p>
      )}
      {view === "days" ? <Days node={node} width={width} /> : <Agenda node={node} />}
    </Entries>
  );
}

const FILLING = { tallest: ANY, aspect: ANY };

export const calendar: Definition<CalendarNode> = {
  View: Calendar,
  shape: ({ view }) => (view === "days" ? { ...FILLING, area: 1400, flows: true } : FILLING),
};
