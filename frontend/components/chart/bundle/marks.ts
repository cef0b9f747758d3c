import uPlot from "uplot";
import type { Panel } from "../panels";

const BAR_GROUP_WIDTH = 0.7;
const MOST_POINTS_MARKED = 12;
const SHORTEST_SEEN = 0.01;

export function pathBuilder(panel: Panel, index: number): uPlot.Series.PathBuilder | undefined {
  const { linear, stepped, bars } = uPlot.paths;
  if (panel.kind !== "bar") return panel.stepped ? stepped?.({ align: 1 }) : linear?.();
  const width = BAR_GROUP_WIDTH / panel.series.length;
  const starts = panel.positions.map((x) => x - BAR_GROUP_WIDTH / 2 + index * width);
  return bars?.({
    radius: 0.15,
    disp: {
      x0: { unit: 1, values: () => starts },
      size: { unit: 1, values: () => [width * 0.9] },
    },
  });
}

/** A value between two gaps has no line to be seen by. */
export function markedPoints(panel: Panel, seriesIndex: number): number[] {
  const values = panel.series[seriesIndex]?.values ?? [];
  const isAlone = (index: number) => values[index - 1] == null && values[index + 1] == null;
  const indices = values.map((_, index) => index).filter((index) => values[index] !== null);
  if (!panel.stepped)
    return values.length <= MOST_POINTS_MARKED ? indices : indices.filter(isAlone);
  // Nor has an entity that has only just begun.
  const { positions } = panel;
  const [from = 0, to = 0, begun = 0] = [0, positions.length - 1, indices[0] ?? 0].map(
    (at) => positions[at],
  );
  return to - begun < (to - from) * SHORTEST_SEEN ? indices.slice(-1) : indices.filter(isAlone);
}
