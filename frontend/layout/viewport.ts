import type { Layout } from "../generated/protocol";

/** In rem, as in the style sheet. */
const WIDEST_BANNER = 38;
const BANNER_PADDING = 2;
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

/** In rem. */
export function usableWidth(layout?: Layout): number {
  const width = (USABLE_WIDTH * viewport.width) / remPixels();
  return layout === "banner" ? Math.min(width, WIDEST_BANNER) - BANNER_PADDING : width;
}
