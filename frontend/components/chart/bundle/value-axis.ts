import type { Formatter } from "../../../locale/format";
import type { PlacedSeries } from "../panels";
import { multiples, outermost, roundSteps, type Tick } from "./steps";

const MARGIN = 0.08;

export interface ValueAxis {
  range: [low: number, high: number];
  ticks: Tick[];
}

/** The range and labels for the series of one unit. It has room for `most` labels. */
export function valueAxis(
  series: PlacedSeries[],
  isBar: boolean,
  most: number,
  format: Formatter,
): ValueAxis {
  const { states, unit } = series[0] ?? {};
  if (states) {
    const ticks = states.map((word, position) => ({ position, label: format.value(word) }));
    return { range: [-MARGIN, 1 + MARGIN], ticks };
  }
  const values: number[] = isBar ? [0] : [];
  for (const one of series) for (const value of one.values) if (value !== null) values.push(value);
  const [low, high] = rangeOf(values, unit === "%");
  // There is no half of a thing that is counted.
  const finest = unit === undefined && values.every(Number.isInteger) ? 1 : 0;
  const steps = roundSteps(Math.max((high - low) / (3 * most), finest));
  const tried = steps.map((step) => multiples(step, low, high));
  // One label says nothing about a scale.
  const telling = tried.filter((positions) => positions.length >= 2);
  const fitting = telling.find((positions) => positions.length <= most);
  const positions = fitting ?? outermost(telling.pop() ?? []);
  const ticks = positions.map((position) => ({ position, label: format.number(position) }));
  return { range: [low, high], ticks };
}

function rangeOf(values: number[], isPercent: boolean): [number, number] {
  if (!values.length) return [0, 1];
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const isSteady = greatest - least <= Math.abs(greatest) * 1e-9;
  const margin = isSteady ? Math.max(Math.abs(greatest) * MARGIN, 1) : (greatest - least) * MARGIN;
  const floor = least >= 0 ? 0 : Number.NEGATIVE_INFINITY;
  let ceiling = Number.POSITIVE_INFINITY;
  if (greatest <= 0 && least < 0) ceiling = 0;
  else if (isPercent && greatest <= 100) ceiling = 100;
  return [Math.max(least - margin, floor), Math.min(greatest + margin, ceiling)];
}
