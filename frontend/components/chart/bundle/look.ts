import type { ChartNode } from "../../../generated/components";

/** All that a plot cannot change once it is made. */
export interface Look {
  em: number;
  font: string;
  text: string;
  grid: string;
  series: Array<{ scale: string; colour: string; fill: string | undefined; isBar: boolean }>;
}

export function lookOf(node: ChartNode, box: HTMLElement): Look {
  const style = getComputedStyle(box);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const em = Math.round(Number.parseFloat(style.fontSize));
  const isBar = node.kind === "bar";
  // Each unit has a scale of its own.
  const units = node.series.map((series) => `${node.unit ?? series.unit ?? ""}`);
  return {
    em,
    font: `${em}px ${style.fontFamily}`,
    text: token("--muted"),
    grid: token("--line"),
    series: units.map((unit, index) => {
      const colour = token(`--series-${index}`);
      const fill = isBar ? colour : units.length === 1 ? token("--series-fill") : undefined;
      return { scale: `y${units.indexOf(unit)}`, colour, fill, isBar };
    }),
  };
}
