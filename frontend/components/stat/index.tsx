import type { StatNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { useMeasurements } from "../../locale/use-measurements";
import { Icon, SHAPES } from "../../widgets/icon";
import { Unit } from "../../widgets/unit";
import "./style.css";

const LONGEST_LARGE_WORDS = 11;

function Stat({ node }: NodeProps<StatNode>) {
  const { format } = useLocale();
  const { text, unit } = useMeasurements([node])(node);
  const isWordy = typeof node.value !== "number" && text.length > LONGEST_LARGE_WORDS;
  const figure = (
    <div class={isWordy ? "figure boxed" : "figure unbroken"}>
      {text}
      <Unit unit={unit} />
      {node.trend && <Icon path={SHAPES[node.trend]} />}
    </div>
  );
  return (
    <>
      {(node.label !== undefined || node.icon) && (
        <div class="caption">
          <Icon path={node.icon} />
          {node.label !== undefined && format.value(node.label)}
        </div>
      )}
      {isWordy ? (
        <div class="wordy scrolling" data-scrolls>
          {figure}
        </div>
      ) : (
        figure
      )}
    </>
  );
}

export const stat: Definition<StatNode> = { View: Stat };
