import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadingMarks } from "../../layout/loading";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { loadChartCode } from "./load";
import type { Panel } from "./panels";
import "../../widgets/placeholder.css";

/** The place of one canvas, which is drawn whenever the layout has given it a size. */
export function PlotBox({ panel }: { panel: Panel }) {
  const { words, format } = useLocale();
  const { fitListeners } = usePresentation();
  const plot = useRef<HTMLDivElement>(null);
  const [, setLoaded] = useState(false);
  const mount = window.mountChart;
  const isEmpty = panel.series.every(({ values }) => values.every((value) => value === null));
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
      chart.draw(panel, format);
    };
    fitListeners.add(redraw);
    if (!hadCode.current) redraw();
    hadCode.current = true;
    return () => {
      fitListeners.delete(redraw);
      chart.unmount();
    };
  }, [panel, mount, isEmpty, fitListeners, format]);

  return (
    <div class="plot" {...loadingMarks(panel.key, mount || isEmpty ? "loaded" : "pending")}>
      <div ref={plot} />
      {isEmpty && !panel.incomplete && <span class="placeholder">{words.noData}</span>}
    </div>
  );
}
