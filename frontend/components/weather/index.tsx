import type { WeatherNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { DASH } from "../../locale/format";
import { Icon } from "../../widgets/icon";
import { Unit } from "../../widgets/unit";
import "./style.css";

function Weather({ node }: NodeProps<WeatherNode>) {
  const { words, format } = useLocale();
  const degrees = (temperature: number | null) =>
    temperature === null ? DASH : `${format.number(temperature, 0)}°`;
  return (
    <>
      <div class={`now ${node.condition}`}>
        <Icon path={node.icon} />
        <div>
          <div class="figure unbroken">
            {format.number(node.temperature ?? null)}
            {node.unit ? <Unit unit={node.unit} /> : node.temperature !== null && "°"}
          </div>
          <div class="caption">{format.value(node.summary)}</div>
        </div>
      </div>
      <div class="forecast">
        {node.forecast?.map((entry, index) => (
          <div key={index} class={entry.condition ?? undefined}>
            <div class="caption">{entry.tonight ? words.tonight : format.value(entry.label)}</div>
            <Icon path={entry.icon} />
            <div>{degrees(entry.temperature)}</div>
            {entry.low !== undefined && <div class="caption">{degrees(entry.low)}</div>}
          </div>
        ))}
      </div>
    </>
  );
}

export const weather: Definition<WeatherNode> = { View: Weather };
