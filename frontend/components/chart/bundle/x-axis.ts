import type { Formatter } from "../../../locale/format";
import type { Panel } from "../panels";
import type { Tick } from "./steps";
import { xTicks } from "./ticks";

/** In ems, the width that slanted names need each. */
const SLANTED_ROOM = 1.5;
const MOST_OF_THE_HEIGHT = 0.35;

export interface XAxis {
  range: [from: number, to: number];
  ticks: Tick[];
  degrees: number;
  height: number;
  /** Room for the labels that reach past each end. */
  overhang: [left: number, right: number];
}

export interface Space {
  width: number;
  height: number;
  em: number;
  widthOf(text: string): number;
}

export function xAxis(panel: Panel, format: Formatter, space: Space): XAxis {
  const { positions, axis, categories = [] } = panel;
  const { em, widthOf } = space;
  const margin = panel.kind === "bar" || axis === "category" || positions.length === 1 ? 0.5 : 0;
  const from = (positions[0] ?? 0) - margin;
  const to = (positions[positions.length - 1] ?? 0) + margin;
  const pixelsPerUnit = space.width / (to - from);
  const gap = axis === "category" ? em / 2 : em;
  const widest = (ticks: Tick[]) => Math.max(0, ...ticks.map((tick) => widthOf(tick.label)));
  const ticks = xTicks(panel, format, (tried) => {
    const [first, second] = tried;
    const room = first && second && (second.position - first.position) * pixelsPerUnit;
    return !room || room >= widest(tried) + gap;
  });

  // A date can be guessed from its neighbours, and a name cannot.
  const losesNames =
    ticks.length < categories.length && categories.some((one) => typeof one === "string");
  if (!losesNames || pixelsPerUnit < SLANTED_ROOM * em) {
    const overhang = Math.max(widest(ticks) / 2 - margin * pixelsPerUnit, 0);
    return { range: [from, to], ticks, degrees: 0, height: 2 * em, overhang: [0, overhang] };
  }
  const longest = (MOST_OF_THE_HEIGHT * space.height) / Math.SQRT1_2;
  const names = categories.map((name, position) => ({
    position,
    label: cutTo(longest, format.value(name), widthOf),
  }));
  const reaches = names.map(
    ({ position, label }) => widthOf(label) * Math.SQRT1_2 - (position + margin) * pixelsPerUnit,
  );
  return {
    range: [from, to],
    ticks: names,
    degrees: 45,
    height: widest(names) * Math.SQRT1_2 + 1.5 * em,
    overhang: [Math.max(...reaches, 0) + em, 0],
  };
}

function cutTo(width: number, text: string, widthOf: (text: string) => number): string {
  const letters = Array.from(text).slice(0, 60);
  let cut = text;
  while (letters.length > 1 && widthOf(cut) > width) {
    letters.pop();
    cut = `${letters.join("")}…`;
  }
  return cut;
}
