import { useMemo } from "preact/hooks";
import type { ChartNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Legend } from "./legend";
import { loadChartCode } from "./load";
import { panelsOf } from "./panels";
import { PlotBox } from "./plot-box";
import "./style.css";

function Chart({ node }: NodeProps<ChartNode>) {
  const { words } = useLocale();
  const panels = useMemo(() => panelsOf(node), [node]);
  return (
    <>
      {node.incomplete && <p class="caption">{words.loadingHistory}</p>}
      {panels.map((panel, index) => [
        <Legend key={`legend ${index}`} panel={panel} />,
        <PlotBox key={`plot ${index}`} panel={panel} />,
      ])}
    </>
  );
}

export const chart: Definition<ChartNode> = {
  View: Chart,
  preload: () => loadChartCode().catch(console.warn),
};
