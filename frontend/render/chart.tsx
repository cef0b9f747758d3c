import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { assetUrl } from "../connection/build";
import type { ChartNode } from "../generated/components";
import { formatNumber, formatTime, formatValue, houseOffset } from "../locale/format";
import { texts } from "../locale/language";
import { loadingMarks } from "./confirm";
import type { NodeProps } from "./node";
import { useStage } from "./stage";

const WORDING = { formatNumber, formatTime, formatValue, houseOffset };

let script: Promise<void> | undefined;

/** The chart code is larger than all the rest, so it comes once the display is up. */
export function loadCharts(): Promise<void> {
  script ??= new Promise((resolve, reject) => {
    const element = document.createElement("script");
    element.src = assetUrl("chart.js");
    element.onload = () => resolve();
    element.onerror = () => {
      script = undefined;
      element.remove();
      reject(new Error("The chart code did not load"));
    };
    document.head.appendChild(element);
  });
  return script;
}

export function Chart({ node }: NodeProps<ChartNode>) {
  const { fitListeners } = useStage();
  const plot = useRef<HTMLDivElement>(null);
  const [, setLoaded] = useState(false);
  const mount = window.mountChart;
  const isEmpty = node.series.every(({ values = [] }) => values.every((value) => value === null));
  const hadCode = useRef(Boolean(mount));

  useLayoutEffect(() => {
    const box = plot.current as HTMLElement;
    if (isEmpty) return;
    if (!mount) {
      loadCharts().then(() => setLoaded(true), console.warn);
      return;
    }
    let drawnAt = "";
    const chart = mount(box, WORDING);
    const redraw = () => {
      const size = `${box.clientWidth} ${box.clientHeight} ${getComputedStyle(box).fontSize}`;
      if (size === drawnAt) return;
      drawnAt = size;
      chart.draw(node);
    };
    fitListeners.add(redraw);
    if (!hadCode.current) redraw();
    hadCode.current = true;
    return () => {
      fitListeners.delete(redraw);
      chart.unmount();
    };
  }, [node, mount, isEmpty, fitListeners]);

  const units = node.series.map((series) => node.unit ?? series.unit);
  const sharedUnit = units.every((unit) => unit === units[0]) ? units[0] : undefined;
  return (
    <>
      <div class="legend">
        {sharedUnit !== undefined && <span class="axis-unit">{formatValue(sharedUnit)}</span>}
        {node.series.map(
          ({ label, unit }, index) =>
            label !== undefined && (
              <span key={index}>
                <i style={{ background: `var(--series-${index})` }} />
                {formatValue(label)}
                {sharedUnit === undefined && unit !== undefined && ` (${formatValue(unit)})`}
              </span>
            ),
        )}
      </div>
      <div class="plot" {...loadingMarks(node.key, mount || isEmpty ? "loaded" : "pending")}>
        <div ref={plot} />
        {isEmpty && <span class="placeholder">{texts.noData}</span>}
      </div>
    </>
  );
}
