import uPlot from "uplot";
import type { ChartNode } from "../../../generated/components";
import type { Formatter } from "../../../locale/format";
import type { Look } from "./look";
import { markedPoints, pathBuilder, valueRange } from "./marks";
import { type Tick, xTicks } from "./ticks";

const MOST_VALUE_AXES = 2;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function widest(labels: string[]): number {
  return Math.max(0, ...labels.map((label) => ruler.measureText(label).width));
}

/** What uPlot's callbacks read while it draws. */
interface Subject {
  node: ChartNode;
  format: Formatter;
  range: [from: number, to: number];
  ticks: Tick[];
  /** Room for the half of the last label that reaches past the axis. */
  overhang: number;
}

function subjectOf(node: ChartNode, format: Formatter, width: number, em: number): Subject {
  const { positions, axis } = node;
  const margin = node.kind === "bar" || axis === "category" || positions.length === 1 ? 0.5 : 0;
  const from = (positions[0] ?? 0) - margin;
  const to = (positions[positions.length - 1] ?? 0) + margin;
  const pixelsPerUnit = (width - 5 * em) / (to - from);
  const gap = axis === "category" ? em / 2 : em;
  const widestOf = (ticks: Tick[]) => widest(ticks.map((tick) => tick.label));
  const ticks = xTicks(node, format, (tried) => {
    const [first, second] = tried;
    const room = first && second && (second.position - first.position) * pixelsPerUnit;
    return !room || room >= widestOf(tried) + gap;
  });
  return { node, format, range: [from, to], ticks, overhang: margin ? 0 : widestOf(ticks) / 2 };
}

/** A canvas on which charts of one look are drawn, one after another. */
export class Plot {
  private plot?: uPlot;
  private subject!: Subject;

  constructor(readonly look: Look) {}

  /** uPlot's other elements serve only a cursor and a legend, and stay off the page. */
  get canvas(): HTMLCanvasElement | undefined {
    return this.plot?.ctx.canvas;
  }

  draw(node: ChartNode, format: Formatter, width: number, height: number): HTMLCanvasElement {
    ruler.font = this.look.font;
    this.subject = subjectOf(node, format, width, this.look.em);
    const data: uPlot.AlignedData = [node.positions, ...node.series.map((one) => one.values ?? [])];
    // A batch draws at once, so that an error reaches the caller.
    this.plot?.batch((plot: uPlot) => {
      plot.setData(data);
      if (plot.width === width && plot.height === height) plot.redraw(false, true);
      else plot.setSize({ width, height });
    });
    this.plot ??= new uPlot(this.options(width, height), data, (plot, start) => plot.batch(start));
    return this.plot.ctx.canvas;
  }

  destroy(): void {
    this.canvas?.remove();
    this.plot?.destroy();
  }

  private options(width: number, height: number): uPlot.Options {
    const { em, series } = this.look;
    const scales: uPlot.Scales = { x: { time: false, range: () => this.subject.range } };
    for (const { scale, isBar } of series) scales[scale] = { range: valueRange(isBar) };
    return {
      width,
      height,
      padding: [em, () => this.subject.overhang, 0, 0],
      cursor: { show: false },
      legend: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      hooks: {
        // uPlot rounds every corner, which on hundreds of steps is slow and cannot be seen.
        drawAxes: [
          ({ ctx }) => {
            ctx.lineJoin = this.subject.node.stepped ? "miter" : "round";
          },
        ],
      },
      scales,
      axes: this.axes(),
      series: [{}, ...this.series()],
    };
  }

  private axes(): uPlot.Axis[] {
    const { em, font, text, grid, series } = this.look;
    const axis = { font, stroke: text, ticks: { show: false }, gap: em / 2 };
    const scales = Array.from(new Set(series.map(({ scale }) => scale)));
    return [
      {
        ...axis,
        size: 2 * em,
        grid: { show: false },
        splits: () => this.subject.ticks.map((tick) => tick.position),
        values: () => this.subject.ticks.map((tick) => tick.label),
      },
      ...scales.slice(0, MOST_VALUE_AXES).map(
        (scale, index): uPlot.Axis => ({
          ...axis,
          scale,
          side: index ? 1 : 3,
          space: 3 * em,
          grid: { show: !index, stroke: grid, width: 1 },
          values: (_, splits) => splits.map((value) => this.subject.format.number(value)),
          size: (_, labels) => Math.max(widest(labels ?? []), 1.5 * em) + em,
        }),
      ),
    ];
  }

  private series(): uPlot.Series[] {
    const { em } = this.look;
    return this.look.series.map(({ scale, colour, fill, isBar }, index) => ({
      scale,
      stroke: colour,
      fill,
      // Whole pixels are crisp, and their clip is quick.
      width: isBar ? 0 : Math.max(Math.round(em / 7), 2),
      paths: (...where) => pathBuilder(this.subject.node, index)?.(...where) ?? null,
      points: {
        show: false,
        filter: () => (isBar ? [] : markedPoints(this.subject.node.series[index]?.values ?? [])),
        size: em / 2,
        fill: colour,
        width: 0,
      },
    }));
  }
}
