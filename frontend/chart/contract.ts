import type { ChartNode } from "../generated/components";
import type * as format from "../locale/format";

/** The page lends its formatters, because they hold its language and time zone. */
export type Wording = Pick<
  typeof format,
  "formatNumber" | "formatTime" | "formatValue" | "houseOffset"
>;

/** Draws a chart that fills `box`. Returns what erases it. */
export type DrawChart = (box: HTMLElement, node: ChartNode, wording: Wording) => () => void;

declare global {
  interface Window {
    drawChart?: DrawChart;
  }
}
