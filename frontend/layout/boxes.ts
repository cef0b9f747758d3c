export function all(root: ParentNode, selector: string): HTMLElement[] {
  return Array.from(root.querySelectorAll<HTMLElement>(selector));
}

export function fontPixels(box: Element): number {
  return Number.parseFloat(getComputedStyle(box).fontSize);
}

/** How many times too wide or too tall its content is, or 1. A pixel may be rounding. */
export function widthExcess({ scrollWidth, clientWidth }: Element): number {
  return scrollWidth > clientWidth + 1 ? scrollWidth / (clientWidth || 1) : 1;
}

export function heightExcess({ scrollHeight, clientHeight }: Element): number {
  return scrollHeight > clientHeight + 1 ? scrollHeight / (clientHeight || 1) : 1;
}

const ROUNDS = 3;

/**
 * Make the type of each box smaller until `excessOf` it is 1, but no smaller than `floor` pixels.
 * Returns those for which that was not enough. All are read before any is changed: one layout each round.
 */
export function shrinkType(
  boxes: HTMLElement[],
  excessOf: (box: HTMLElement) => number,
  floor: number,
): HTMLElement[] {
  let excessive = boxes;
  for (let round = 0; ; round++) {
    excessive = excessive.filter((box) => excessOf(box) > 1);
    const shrinkable =
      round < ROUNDS ? excessive.filter((box) => fontPixels(box) > floor + 0.1) : [];
    if (!shrinkable.length) return excessive;
    const sizes = shrinkable.map((box) => Math.max(fontPixels(box) / excessOf(box) / 1.03, floor));
    shrinkable.forEach((box, index) => {
      box.style.fontSize = `${sizes[index]}px`;
    });
  }
}
