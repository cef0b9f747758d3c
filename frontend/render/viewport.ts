/** The window's size. On a phone or tablet, asking for it while drawing would force a layout. */
export const viewport = { width: 0, height: 0 };

/** Call it before each drawing, while the page is still laid out. */
export function measureViewport(): void {
  viewport.width = innerWidth;
  viewport.height = innerHeight;
}
