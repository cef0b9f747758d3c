// Fits a document to its frame, in this order: each node to its width, long ones to their tiles,
// and only then the type to the screen. What is left over, the tiles share.
import { all, heightExcess } from "./boxes";
import type { FirstGuess } from "./first-guess";
import { fitLeaves } from "./fit-leaves";
import { confineScrollers, finishScrollers, releaseScrollers } from "./scrollers";
import { ANY } from "./shape";
import { remPixels } from "./viewport";

const SMALLEST = 0.8;
const MAX_STEPS = 6;
/** What scrolls or grows takes so much more of the spare height than plain tiles. */
const EAGER = "6";

const STRETCHABLE = ".line, .node";

function excessOf(frame: HTMLElement, sheet: HTMLElement): number {
  if (heightExcess(frame) === 1) return 1;
  // The margins do not shrink with the type.
  const { paddingTop, paddingBottom } = getComputedStyle(sheet);
  const margins = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
  return (frame.scrollHeight - margins) / Math.max(frame.clientHeight - margins, 1);
}

function layOutNaturally(sheet: HTMLElement, scale: number): void {
  sheet.style.fontSize = `${scale}rem`;
  releaseScrollers(sheet);
  for (const { style } of all(sheet, STRETCHABLE)) {
    if (style.flexGrow) style.flexGrow = style.maxHeight = "";
  }
  fitLeaves(all(sheet, ".leaf"));
}

function stretch(naturalHeights: Map<HTMLElement, number>, confined: HTMLElement[]): void {
  const growths = new Map<Element, number>();
  const growthIn = (box: Element) =>
    Array.from(box.children).reduce((total, child) => total + (growths.get(child) ?? 0), 0);

  // From the inside out, as a line must be able to grow with the lines in its cells.
  for (const [box, natural] of Array.from(naturalHeights).reverse()) {
    const isLine = box.classList.contains("line");
    const own = Number(box.getAttribute("data-tallest")) * remPixels() - natural;
    const inner = isLine ? Array.from(box.children).map(growthIn) : [growthIn(box)];
    const growth = box.matches(":not(.cell) > .leaf.grows") ? ANY : Math.max(own, ...inner, 0);
    growths.set(box, growth);

    const scrolls = confined.some((scroller) => box.contains(scroller));
    // These fill their place by the style sheet.
    const isFilling = box.matches(".cell > .node:only-child, .node.grows");
    if (isFilling || !(scrolls || growth > 0)) continue;
    box.style.flexGrow = scrolls || box.classList.contains("grows") ? EAGER : "1";
    if (Number.isFinite(growth)) box.style.maxHeight = `${natural + growth + 1}px`;
  }
}

/** Returns how many times too tall it still is, or 1. */
function fitAt(frame: HTMLElement, sheet: HTMLElement, scale: number, mayScroll: boolean): number {
  layOutNaturally(sheet, scale);
  let excess = excessOf(frame, sheet);
  if (excess > 1 && !mayScroll) return excess;

  const naturalHeights = new Map(all(sheet, STRETCHABLE).map((box) => [box, box.offsetHeight]));
  const confined = excess > 1 ? confineScrollers(sheet) : [];
  if (confined.length) excess = excessOf(frame, sheet);
  if (excess === 1) stretch(naturalHeights, confined);
  return excess;
}

/** Returns the size of the type, in rem. If nothing helps, the frame scrolls as a whole. */
export function fit(frame: HTMLElement, sheet: HTMLElement, guess: FirstGuess): number {
  let { scale } = guess;
  for (let step = 0; ; step++) {
    // A tile keeps its troubles to itself. Plain writing gets smaller first.
    const excess = fitAt(frame, sheet, scale, guess.hasTiles || scale <= 1);
    if (excess === 1) break;
    // Even if it shrank with the square of its size, it would have to scroll.
    const isHopeless = scale <= 1 && excess > (scale / SMALLEST) ** 2;
    if (isHopeless) {
      layOutNaturally(sheet, 1);
      scale = 1;
      break;
    }
    // Text that wraps shrinks with the square of its size; tiles and rows only in proportion.
    const smaller = step < MAX_STEPS ? scale / (excess ** (step ? 1 : 0.75) * 1.04) : 0;
    scale = Math.max(smaller, scale > 1 ? 1 : SMALLEST);
  }
  finishScrollers(sheet);
  return scale;
}
