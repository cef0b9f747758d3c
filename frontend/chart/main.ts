import "./shims";
import uPlot from "uplot";
import type { ChartNode } from "../generated/components";
import type { DrawChart } from "./contract";
import { type Tick, xTicks } from "./ticks";

const BAR_GROUP_WIDTH = 0.7;
const MOST_POINTS_MARKED = 12;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function paths(node: ChartNode, index: number): uPlot.Series.PathBuilder | undefined {
  if (node.kind !== "bar") return node.stepped ? uPlot.paths.stepped?.({ align: 1 }) : undefined;
  const width = BAR_GROUP_WIDTH / node.series.length;
  const starts = node.positions.map((x) => x - BAR_GROUP_WIDTH / 2 + index * width);
  return uPlot.paths.bars?.({
    radius: 0.15,
    disp: {
      x0: { unit: 1, values: () => starts },
      size: { unit: 1, values: () => [width * 0.9] },
    },
  });
}

/** A value between two gaps has no line to be seen by. */
function markedPoints(values: Array<number | null>): number[] {
  const isAlone = (index: number) => values[index - 1] == null && values[index + 1] == null;
  const indices = values.map((_, index) => index).filter((index) => values[index] !== null);
  return values.length <= MOST_POINTS_MARKED ? indices : indices.filter(isAlone);
}

const drawChart: DrawChart = (box, node, wording) => {
  const style = getComputedStyle(box);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const em = Math.round(Number.parseFloat(style.fontSize));
  const font = `${em}px ${style.fontFamily}`;
  ruler.font = font;
  const widest = (labels: string[]) =>
    Math.max(0, ...labels.map((label) => ruler.measureText(label).width));

  const { positions } = node;
  const isBar = node.kind === "bar";
  const margin = isBar || node.axis === "category" || positions.length === 1 ? 0.5 : 0;
  const xRange: uPlot.Range.MinMax = [
    (positions[0] ?? 0) - margin,
    (positions[positions.length - 1] ?? 0) + margin,
  ];
  const pixelsPerUnit = (box.clientWidth - 5 * em) / ((xRange[1] ?? 1) - (xRange[0] ?? 0));
  const ticks = xTicks(node, wording, (tried: Tick[]) => {
    const [first, second] = tried;
    const gap = node.axis === "category" ? em / 2 : em;
    const room = first && second && (second.position - first.position) * pixelsPerUnit;
    return !room || room >= widest(tried.map((tick) => tick.label)) + gap;
  });

  // Each unit has its own scale, and the first two get an axis.
  const scaleOf = (series: ChartNode["series"][number]) => `y${node.unit ?? series.unit ?? ""}`;
  const scaleNames = Array.from(new Set(node.series.map(scaleOf)));
  const scales: uPlot.Scales = { x: { time: false, range: xRange } };
  for (const name of scaleNames) {
    scales[name] = {
      range: (_, low, high) => {
        if (!isBar) return uPlot.rangeNum(low ?? 0, high ?? 1, 0.1, true);
        return [Math.min(low * 1.1, 0), Math.max(high * 1.1, low < 0 ? 0 : high ? 0 : 1)];
      },
    };
  }

  const axis = { font, stroke: token("--muted"), ticks: { show: false }, gap: em / 2 };
  const plot = new uPlot(
    {
      width: box.clientWidth,
      height: box.clientHeight,
      padding: [em, margin ? 0 : widest(ticks.map((tick) => tick.label)) / 2, 0, 0],
      cursor: { show: false },
      legend: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      // Drawn off the page, where setting a canvas's font does not recompute the page's styles.
      hooks: { ready: [({ root }) => box.appendChild(root)] },
      scales,
      axes: [
        {
          ...axis,
          size: 2 * em,
          grid: { show: false },
          splits: () => ticks.map((tick) => tick.position),
          values: () => ticks.map((tick) => tick.label),
        },
        ...scaleNames.slice(0, 2).map(
          (scale, index): uPlot.Axis => ({
            ...axis,
            scale,
            side: index ? 1 : 3,
            space: 3 * em,
            grid: { show: !index, stroke: token("--line"), width: 1 },
            values: (_, splits) => splits.map((value) => wording.formatNumber(value)),
            size: (_, labels) => Math.max(widest(labels ?? []), 1.5 * em) + em,
          }),
        ),
      ],
      series: [
        {},
        ...node.series.map((series, index): uPlot.Series => {
          const colour = token(`--series-${index}`);
          const marked = isBar ? [] : markedPoints(series.values ?? []);
          return {
            scale: scaleOf(series),
            stroke: colour,
            fill: isBar ? colour : node.series.length === 1 ? token("--series-fill") : undefined,
            width: isBar ? 0 : Math.max(em / 7, 2),
            paths: paths(node, index),
            points: { show: false, filter: () => marked, size: em / 2, fill: colour, width: 0 },
          };
        }),
      ],
    },
    [positions, ...node.series.map((series) => series.values ?? [])],
    document.createElement("div"),
  );
  return () => {
    // It draws in a microtask, which may be yet to come.
    plot.hooks.ready = [];
    plot.destroy();
  };
};

window.drawChart = drawChart;
