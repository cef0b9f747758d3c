const SMALLEST = 0.8;
const MAX_STEPS = 6;
/** A component marks a deeper box that must not overflow with `data-fit`. */
const MEASURED = ".node, .node > div, [data-fit]";

function heightExcess(frame: HTMLElement, sheet: HTMLElement): number {
  const { scrollHeight, clientHeight } = frame;
  if (scrollHeight <= clientHeight + 1) return 1;
  // The margins do not shrink with the type.
  const margins = 2 * Number.parseFloat(getComputedStyle(sheet).paddingTop);
  return (scrollHeight - margins) / Math.max(clientHeight - margins, 1);
}

function widthExcess(sheet: HTMLElement): number {
  let worst = 1;
  for (const box of [sheet, ...Array.from(sheet.querySelectorAll(MEASURED))]) {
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
