// What the page and the code in bundle/ know of each other.
import type { Formatter } from "../../locale/format";
import type { Panel } from "./panels";

export interface MountedChart {
  /** Fills the box. Call it before the next frame, or an earlier chart may show. */
  draw(panel: Panel, format: Formatter): void;
  unmount(): void;
}

export type MountChart = (box: HTMLElement) => MountedChart;

declare global {
  interface Window {
    mountChart?: MountChart;
  }
}
