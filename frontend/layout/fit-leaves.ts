// Each node fits its own content into its width, whatever that means for no other.
import { all, heightExcess, shrinkType, widthExcess } from "./boxes";
import { remPixels } from "./viewport";

/** In rem. Below it, a node rather breaks its words. */
const SMALLEST_TYPE = 0.75;

/** A number with its unit. It gets as small as it must. */
const UNBROKEN = ".unbroken";
/** Words in a box of a fixed height, which is their parent. */
const BOXED = ".boxed";
/** A component marks a deeper box that must not overflow with `data-fit`. */
const MEASURED = "[data-fit]";

function excessOfLeaf(leaf: HTMLElement): number {
  const boxes = [leaf, ...Array.from(leaf.children), ...all(leaf, MEASURED)];
  return Math.max(...boxes.map(widthExcess));
}

function excessOfBoxed(words: HTMLElement): number {
  return Math.max(widthExcess(words), Math.sqrt(heightExcess(words.parentElement as HTMLElement)));
}

function within(leaves: HTMLElement[], selector: string): HTMLElement[] {
  return ([] as HTMLElement[]).concat(...leaves.map((leaf) => all(leaf, selector)));
}

export function fitLeaves(leaves: HTMLElement[]): void {
  const floor = SMALLEST_TYPE * remPixels();
  const unbroken = within(leaves, UNBROKEN);
  const boxed = within(leaves, BOXED);
  for (const box of [...leaves, ...unbroken, ...boxed]) {
    if (box.style.fontSize) box.style.fontSize = "";
    if (box.hasAttribute("data-tight")) box.removeAttribute("data-tight");
  }

  shrinkType(unbroken, widthExcess, 1);
  for (const words of shrinkType(boxed, excessOfBoxed, floor)) words.setAttribute("data-tight", "");
  const tight = shrinkType(leaves, excessOfLeaf, floor);
  for (const leaf of tight) {
    leaf.setAttribute("data-tight", "");
    // Now that it wraps, it may as well be easy to read.
    leaf.style.fontSize = "0.85rem";
  }
  shrinkType(within(tight, UNBROKEN), widthExcess, 1);
}
