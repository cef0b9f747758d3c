import type { WeatherLineNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Icon } from "../../widgets/icon";
import "./style.css";

function WeatherLine({ node }: NodeProps<WeatherLineNode>) {
  const { format } = useLocale();
  return (
    <div class={`outside ${node.condition}`}>
      <Icon path={node.icon} />
      {`${format.number(node.temperature, 0)}°`}
      {node.summary && <span class="unit">{format.value(node.summary)}</span>}
    </div>
  );
}

export const weatherLine: Definition<WeatherLineNode> = { View: WeatherLine };
