// What the page and the code in bundle/ know of each other.
import type { ChartNode } from "../../generated/components";
import type { Formatter } from "../../locale/format";

export interface MountedChart {
  /** Fills the box. Call it before the next frame, or an earlier chart may show. */
  draw(node: ChartNode, format: Formatter): void;
  unmount(): void;
}

export type MountChart = (box: HTMLElement) => MountedChart;

declare global {
  interface Window {
    mountChart?: MountChart;
  }
}
