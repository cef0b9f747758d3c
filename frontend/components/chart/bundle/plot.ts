import uPlot from "uplot";
import { embedded } from "../../../locale/direction";
import type { Formatter } from "../../../locale/format";
import type { Panel } from "../panels";
import type { Look } from "./look";
import { markedPoints, pathBuilder } from "./marks";
import { type ValueAxis, valueAxis } from "./value-axis";
import { type XAxis, xAxis } from "./x-axis";

/** In ems, the least distance between two labels of a value axis. */
const VALUE_SPACING = 2.2;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function widthOf(text: string): number {
  return ruler.measureText(text).width;
}

/** What uPlot's callbacks read while it draws. */
interface Subject {
  panel: Panel;
  x: XAxis;
  /** The left one, and perhaps the right. */
  sides: Array<ValueAxis & { width: number }>;
}

function subjectOf(panel: Panel, format: Formatter, width: number, height: number, em: number) {
  const mostLabels = Math.max(Math.floor((height - 3 * em) / (VALUE_SPACING * em)), 2);
  const sides = [0, 1]
    .map((side) => panel.series.filter((series) => series.side === side))
    .filter((series) => series.length)
    .map((series) => valueAxis(series, panel.kind === "bar", mostLabels, format))
    .map((axis) => {
      const widths = axis.ticks.map((tick) => widthOf(tick.label));
      return { ...axis, width: Math.max(...widths, 1.5 * em) + em };
    });
  const room = sides.reduce((rest, side) => rest - side.width, width - em);
  return { panel, sides, x: xAxis(panel, format, { width: room, height, em, widthOf }) };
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

  draw(panel: Panel, format: Formatter, width: number, height: number): HTMLCanvasElement {
    ruler.font = this.look.font;
    this.subject = subjectOf(panel, format, width, height, this.look.em);
    const data: uPlot.AlignedData = [panel.positions, ...panel.series.map((one) => one.values)];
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
    const scales: uPlot.Scales = { x: { time: false, range: () => this.subject.x.range } };
    this.subject.sides.forEach((_, side) => {
      scales[`y${side}`] = { range: () => this.valueAxis(side).range };
    });
    return {
      width,
      height,
      padding: [this.look.em, () => this.padding(1), 0, () => this.padding(0)],
      cursor: { show: false },
      legend: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      hooks: {
        // uPlot rounds every corner, which on hundreds of steps is slow and cannot be seen.
        drawAxes: [
          ({ ctx }) => {
            ctx.lineJoin = this.subject.panel.stepped ? "miter" : "round";
          },
        ],
      },
      scales,
      axes: this.axes(),
      series: [{}, ...this.series()],
    };
  }

  private valueAxis(side: number) {
    return this.subject.sides[side] as Subject["sides"][number];
  }

  private padding(side: 0 | 1): number {
    const { x, sides } = this.subject;
    return Math.max(x.overhang[side] - (sides[side]?.width ?? 0), 0);
  }

  private axes(): uPlot.Axis[] {
    const { em, font, text, grid } = this.look;
    const labelled = (axis: () => XAxis | ValueAxis): uPlot.Axis => ({
      font,
      stroke: text,
      ticks: { show: false },
      gap: em / 2,
      // The ticks are ours, so uPlot must not drop an axis for which it finds none.
      space: 0,
      incrs: [5],
      splits: () => axis().ticks.map((tick) => tick.position),
      values: () => axis().ticks.map((tick) => embedded(tick.label)),
    });
    return [
      {
        ...labelled(() => this.subject.x),
        size: () => this.subject.x.height,
        rotate: () => this.subject.x.degrees,
        grid: { show: false },
      },
      ...this.subject.sides.map(
        (_, side): uPlot.Axis => ({
          ...labelled(() => this.valueAxis(side)),
          scale: `y${side}`,
          side: side ? 1 : 3,
          size: () => this.valueAxis(side).width,
          grid: { show: !side, stroke: grid, width: 1 },
        }),
      ),
    ];
  }

  private series(): uPlot.Series[] {
    const { em } = this.look;
    return this.look.series.map(({ side, colour, fill, isBar }, index) => ({
      scale: `y${side}`,
      stroke: colour,
      fill,
      // Whole pixels are crisp, and their clip is quick.
      width: isBar ? 0 : Math.max(Math.round(em / 7), 2),
      paths: (...where) => pathBuilder(this.subject.panel, index)?.(...where) ?? null,
      points: {
        show: false,
        filter: () => (isBar ? [] : markedPoints(this.subject.panel, index)),
        size: em / 2,
        fill: colour,
        width: 0,
      },
    }));
  }
}
