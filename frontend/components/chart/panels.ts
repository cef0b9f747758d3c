import type { ChartNode, Series } from "../../generated/components";

export interface PlacedSeries extends Series {
  /** Its place in the whole chart, which gives it its colour. */
  index: number;
  /** 0 for the left axis, 1 for the right. */
  side: number;
}

/** A part of a chart, with no more units than it has axes. */
export interface Panel extends Omit<ChartNode, "series"> {
  series: PlacedSeries[];
}

/** Each unit needs an axis of its own, so a third one starts another panel. */
export function panelsOf(node: ChartNode): Panel[] {
  // Bars on two axes would grow from two different lines of zero.
  const goesBelowZero = ({ values }: Series) => values.some((value) => (value ?? 0) < 0);
  const axesPerPanel = node.kind === "bar" && node.series.some(goesBelowZero) ? 1 : 2;
  const measures: string[] = [];
  const panels: Panel[] = [];
  node.series.forEach((written, index) => {
    const series = node.unit === undefined ? written : { ...written, unit: node.unit };
    const measure = JSON.stringify(series.states ?? series.unit ?? "");
    if (!measures.includes(measure)) measures.push(measure);
    const axis = measures.indexOf(measure);
    const place = Math.floor(axis / axesPerPanel);
    const panel = panels[place] ?? { ...node, series: [] };
    panel.series.push({ ...series, index, side: axis % axesPerPanel });
    panels[place] = panel;
  });
  return panels;
}
