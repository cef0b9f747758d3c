// What is too long scrolls inside its own tile. A component marks that box with `data-scrolls`.
import { all, fontPixels, heightExcess, shrinkType } from "./boxes";
import { remPixels } from "./viewport";

/** In ems. With less, scrolling the whole screen is the lesser evil. */
const SHORTEST = 7;

export function scrollersIn(sheet: HTMLElement): HTMLElement[] {
  return all(sheet, "[data-scrolls]");
}

export function releaseScrollers(sheet: HTMLElement): void {
  for (const scroller of all(sheet, "[data-confined]")) {
    scroller.removeAttribute("data-confined");
    scroller.style.height = scroller.style.fontSize = "";
  }
}

/** Of those that stand one under the other, only the tallest: several would be peepholes. */
export function confineScrollers(sheet: HTMLElement): HTMLElement[] {
  const shortest = SHORTEST * fontPixels(sheet);
  const tallestByStack = new Map<unknown, HTMLElement>();
  for (const scroller of scrollersIn(sheet)) {
    const stack = scroller.closest(".node")?.parentElement;
    const toBeat = tallestByStack.get(stack)?.offsetHeight ?? shortest;
    if (scroller.offsetHeight > toBeat) tallestByStack.set(stack, scroller);
  }
  const confined = Array.from(tallestByStack.values());
  for (const scroller of confined) {
    scroller.setAttribute("data-confined", "");
    scroller.style.height = `${shortest}px`;
  }
  return confined;
}

/** Once each has its height: large type gives way before it scrolls, and a remote can reach it. */
export function finishScrollers(sheet: HTMLElement): void {
  shrinkType(all(sheet, "[data-confined]"), heightExcess, remPixels());
  for (const scroller of scrollersIn(sheet)) {
    const needsFocus = heightExcess(scroller) > 1 && !scroller.querySelector("button:enabled");
    if (needsFocus) scroller.tabIndex = 0;
    else if (scroller.hasAttribute("tabindex")) scroller.removeAttribute("tabindex");
  }
}
