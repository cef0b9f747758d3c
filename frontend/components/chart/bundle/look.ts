import type { Panel } from "../panels";

/** All that a plot cannot change once it is made. */
export interface Look {
  em: number;
  font: string;
  text: string;
  grid: string;
  series: Array<{ side: number; colour: string; fill: string | undefined; isBar: boolean }>;
}

export function lookOf(panel: Panel, box: HTMLElement): Look {
  const style = getComputedStyle(box);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const em = Math.round(Number.parseFloat(style.fontSize));
  const isBar = panel.kind === "bar";
  return {
    em,
    font: `${em}px ${style.fontFamily}`,
    text: token("--muted"),
    grid: token("--line"),
    series: panel.series.map(({ side, index }) => {
      const colour = token(`--series-${index}`);
      const isAlone = index === 0 && panel.series.length === 1;
      const fill = isBar ? colour : isAlone ? token("--series-fill") : undefined;
      return { side, colour, fill, isBar };
    }),
  };
}
