import type { Layout } from "../generated/protocol";

/** In rem, as in the style sheet. */
const WIDEST_BANNER = 38;
const WIDEST_CORNER = 18;
const BOX_PADDING = 2;
/** The share of the screen's width inside the overscan margins. */
const USABLE_WIDTH = 0.9;

/** The window's size. On a phone or tablet, asking for it while drawing would force a layout. */
export const viewport = { width: 0, height: 0 };

/** Call it before each drawing, while the page is still laid out. */
export function measureViewport(): void {
  viewport.width = innerWidth;
  viewport.height = innerHeight;
}

/** The root font size, which the style sheet derives from the screen in the same way. */
export function remPixels(): number {
  return 9 + 0.019 * Math.min(viewport.width, viewport.height);
}

/** Whether it is a box beside other content. */
export function isSmall(layout?: Layout): boolean {
  return layout === "banner" || layout === "corner";
}

/** In rem. */
export function usableWidth(layout?: Layout): number {
  const width = (USABLE_WIDTH * viewport.width) / remPixels();
  if (!isSmall(layout)) return width;
  return Math.min(width, layout === "banner" ? WIDEST_BANNER : WIDEST_CORNER) - BOX_PADDING;
}
