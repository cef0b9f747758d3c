import type { ChartNode } from "../generated/components";
import type * as format from "../locale/format";

/** The page lends its formatters, because they hold its language and time zone. */
export type Wording = Pick<
  typeof format,
  "formatNumber" | "formatTime" | "formatValue" | "houseOffset"
>;

export interface MountedChart {
  /** Fills the box. Call it before the next frame, or an earlier chart may show. */
  draw(node: ChartNode): void;
  unmount(): void;
}

export type MountChart = (box: HTMLElement, wording: Wording) => MountedChart;

declare global {
  interface Window {
    mountChart?: MountChart;
  }
}
