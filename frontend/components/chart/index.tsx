import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChartNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { loadingMarks } from "../../layout/loading";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { loadChartCode } from "./load";
import "../../widgets/placeholder.css";
import "./style.css";

function Chart({ node }: NodeProps<ChartNode>) {
  const { words, format } = useLocale();
  const { fitListeners } = usePresentation();
  const plot = useRef<HTMLDivElement>(null);
  const [, setLoaded] = useState(false);
  const mount = window.mountChart;
  const isEmpty = node.series.every(({ values = [] }) => values.every((value) => value === null));
  const hadCode = useRef(Boolean(mount));

  useLayoutEffect(() => {
    const box = plot.current as HTMLElement;
    if (isEmpty) return;
    if (!mount) {
      loadChartCode().then(() => setLoaded(true), console.warn);
      return;
    }
    let drawnAt = "";
    const chart = mount(box);
    const redraw = () => {
      const size = `${box.clientWidth} ${box.clientHeight} ${getComputedStyle(box).fontSize}`;
      if (size === drawnAt) return;
      drawnAt = size;
      chart.draw(node, format);
    };
    fitListeners.add(redraw);
    if (!hadCode.current) redraw();
    hadCode.current = true;
    return () => {
      fitListeners.delete(redraw);
      chart.unmount();
    };
  }, [node, mount, isEmpty, fitListeners, format]);

  const units = node.series.map((series) => node.unit ?? series.unit);
  const sharedUnit = units.every((unit) => unit === units[0]) ? units[0] : undefined;
  return (
    <>
      <div class="legend">
        {sharedUnit !== undefined && <span class="axis-unit">{format.value(sharedUnit)}</span>}
        {node.series.map(
          ({ label, unit }, index) =>
            label !== undefined && (
              <span key={index}>
                <i style={{ background: `var(--series-${index})` }} />
                {format.value(label)}
                {sharedUnit === undefined && unit !== undefined && ` (${format.value(unit)})`}
              </span>
            ),
        )}
      </div>
      <div class="plot" {...loadingMarks(node.key, mount || isEmpty ? "loaded" : "pending")}>
        <div ref={plot} />
        {isEmpty && <span class="placeholder">{words.noData}</span>}
      </div>
    </>
  );
}

export const chart: Definition<ChartNode> = {
  View: Chart,
  preload: () => loadChartCode().catch(console.warn),
};
