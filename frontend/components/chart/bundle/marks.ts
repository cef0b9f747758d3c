import uPlot from "uplot";
import type { ChartNode } from "../../../generated/components";

const BAR_GROUP_WIDTH = 0.7;
const MOST_POINTS_MARKED = 12;

export function pathBuilder(node: ChartNode, index: number): uPlot.Series.PathBuilder | undefined {
  const { linear, stepped, bars } = uPlot.paths;
  if (node.kind !== "bar") return node.stepped ? stepped?.({ align: 1 }) : linear?.();
  const width = BAR_GROUP_WIDTH / node.series.length;
  const starts = node.positions.map((x) => x - BAR_GROUP_WIDTH / 2 + index * width);
  return bars?.({
    radius: 0.15,
    disp: {
      x0: { unit: 1, values: () => starts },
      size: { unit: 1, values: () => [width * 0.9] },
    },
  });
}

/** A value between two gaps has no line to be seen by. */
export function markedPoints(values: Array<number | null>): number[] {
  const isAlone = (index: number) => values[index - 1] == null && values[index + 1] == null;
  const indices = values.map((_, index) => index).filter((index) => values[index] !== null);
  return values.length <= MOST_POINTS_MARKED ? indices : indices.filter(isAlone);
}

/** Bars grow from zero. */
export function valueRange(isBar: boolean): uPlot.Range.Function {
  return (_, low, high) => {
    if (!isBar) return uPlot.rangeNum(low ?? 0, high ?? 1, 0.1, true);
    return [Math.min(low * 1.1, 0), Math.max(high * 1.1, low < 0 ? 0 : high ? 0 : 1)];
  };
}
