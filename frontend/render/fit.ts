import type { Layout } from "../connection/messages";
import type { Node } from "../generated/components";
import { columnsFor } from "./columns";
import { grows, leaves } from "./tree";
import { viewport } from "./viewport";

const SMALLEST = 0.8;
const BANNER_SCALE = 1.25;
const MAX_STEPS = 6;
/** The share of the screen that letters should cover, and the area of one, in square ems. */
const INK = 0.3;
const LETTER = 0.7;

/** The share of the screen's width inside the overscan margins. */
const USABLE_WIDTH = 0.9;
/** In ems: the width at which a tile's label does not wrap, unless it is long. */
const ROOMY_TILE = 8;

/** The root font size, which the style sheet derives from the screen in the same way. */
function remPixels(): number {
  return 9 + 0.019 * Math.min(viewport.width, viewport.height);
}

/** In rem. */
export function usableWidth(): number {
  return (USABLE_WIDTH * viewport.width) / remPixels();
}

function mostColumns(nodes: Node[]): number {
  const columns = nodes.map((node) =>
    node.type === "grid" || node.type === "row" ? columnsFor(node, usableWidth()) : 1,
  );
  return Math.max(...columns);
}

function largestScale(nodes: Node[]): number {
  const all = leaves(nodes);
  const are = (types: RegExp) => all.every(({ type }) => types.test(type));
  const holding = (ems: number) => usableWidth() / ems;
  if (nodes.some(grows)) return 1.25;
  if (are(/^text$/)) return Math.min(4.6, holding(7));
  if (are(/^(text|heading)$/)) return Math.min(3.4, holding(10));
  if (nodes[0] === all[0] && all.length === 1 && are(/^(stat|clock)$/)) return 3.6;
  return Math.min(
    all.length === 1 ? 2.4 : 1.9,
    holding(14),
    holding(ROOMY_TILE * mostColumns(nodes)),
  );
}

/** A first guess from the amount of text. It saves layouts, which are what costs on a TV. */
export function initialScale(layout: Layout, nodes: Node[], sheet: HTMLElement): number {
  if (layout === "banner") return BANNER_SCALE;
  const area = (viewport.width * viewport.height) / remPixels() ** 2;
  const letters = (sheet.textContent ?? "").length + 1;
  return Math.max(Math.min(Math.sqrt((INK * area) / (LETTER * letters)), largestScale(nodes)), 1);
}

function heightExcess(frame: HTMLElement, sheet: HTMLElement): number {
  const { scrollHeight, clientHeight } = frame;
  if (scrollHeight <= clientHeight + 1) return 1;
  // The margins do not shrink with the type.
  const margins = 2 * Number.parseFloat(getComputedStyle(sheet).paddingTop);
  return (scrollHeight - margins) / Math.max(clientHeight - margins, 1);
}

function widthExcess(sheet: HTMLElement): number {
  let worst = 1;
  for (const box of [
    sheet,
    ...Array.from(sheet.querySelectorAll(".node, .node > div, .notice > div")),
  ]) {
    if (box.scrollWidth > box.clientWidth + 1) {
      worst = Math.max(worst, box.scrollWidth / (box.clientWidth || 1));
    }
  }
  return worst;
}

/** Shrink the type from `scale` until all fits. If it never does, it wraps and scrolls. */
export function fit(frame: HTMLElement, sheet: HTMLElement, scale: number): number {
  sheet.classList.remove("tight");
  for (let step = 0; step < MAX_STEPS; step++) {
    sheet.style.fontSize = `${scale}rem`;
    const tall = heightExcess(frame, sheet);
    const wide = widthExcess(sheet);
    if (tall === 1 && wide === 1) return scale;
    // Even if it shrank with the square of its size, it would have to scroll.
    if (scale === 1 && wide === 1 && tall > SMALLEST ** -2) return scale;
    if (scale <= SMALLEST) break;
    // Text that wraps shrinks with the square of its size; tiles and rows only in proportion.
    const excess = Math.max(step === 0 ? tall ** 0.75 : tall, wide);
    scale = Math.max(scale / (excess * 1.04), SMALLEST);
  }
  sheet.classList.add("tight");
  // What has to scroll anyway may as well be easy to read.
  if (frame.scrollHeight > frame.clientHeight + 1 && scale < 1) {
    sheet.classList.remove("tight");
    sheet.style.fontSize = "1rem";
    if (widthExcess(sheet) === 1) return 1;
    sheet.style.fontSize = `${scale}rem`;
    sheet.classList.add("tight");
  }
  return scale;
}
