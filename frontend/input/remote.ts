import { all } from "../layout/boxes";
import { type Direction, neighbour, stopsInSight } from "./neighbours";
import { dropUnseenFocus } from "./sight";

// By keyCode, because old TVs have no `key`.
export const ARROWS: Record<number, Direction> = {
  37: [-1, 0],
  38: [0, -1],
  39: [1, 0],
  40: [0, 1],
};
export const BACKSPACE = 8;
const F5 = 116;
/** Escape, Backspace, and the Back keys of LG and Samsung. */
const BACK = [27, BACKSPACE, 461, 10009];
const EDITING = [BACKSPACE, 37, 39];

const SCROLLING = "[data-scrolls], .presentation, .screen, .scrolling";
const OVER_THE_CONTENT = ".banner:not(.yields), .inset.asks:not(.yields)";
const TAB = "[role=tab]";
const SCROLL_SHARE = 0.4;

function isEditing({ target, keyCode }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && EDITING.includes(keyCode);
}

export function isBack(event: KeyboardEvent): boolean {
  return BACK.includes(event.keyCode) && !isEditing(event);
}

/** Says whether it moved. */
function scroll(box: Element, dy: number): boolean {
  const { scrollTop } = box;
  box.scrollTop += dy * box.clientHeight * SCROLL_SHARE;
  return box.scrollTop !== scrollTop;
}

/** Before the focus leaves something that scrolls, that is scrolled to its end. */
function scrollAround(from: Element, next: Element | undefined, dy: number): boolean {
  for (
    let box = from.closest(SCROLLING);
    box;
    box = box.parentElement?.closest(SCROLLING) ?? null
  ) {
    if (next && box.contains(next)) return false;
    if (scroll(box, dy)) return true;
  }
  return false;
}

function turnPage(tab: Element | undefined, dx: number): void {
  const next = (
    dx > 0 ? tab?.nextElementSibling : tab?.previousElementSibling
  ) as HTMLElement | null;
  next?.focus();
  next?.click();
}

/** With nothing in focus, the first arrow leads into what is on top. */
function enter([dx, dy]: Direction, top: Element | null, stops: HTMLElement[], tab?: HTMLElement) {
  const inTop = stops.find((stop) => top?.contains(stop));
  const first = inTop ?? tab ?? stops.find((stop) => stop.closest("main")) ?? stops[0];
  first?.focus();
  if (dx && first === tab) turnPage(tab, dx);
  else if (!first || first.matches(`${TAB}, [data-scrolls]`)) scrollAnything(first, dy);
}

/** The content comes first, then the open tab, and then the dock. */
function nextStop(
  from: HTMLElement,
  direction: Direction,
  stops: HTMLElement[],
  tab?: HTMLElement,
) {
  const isInDock = (stop: Element) => stop.closest(".dock") !== null;
  const sameRegion = stops.filter((stop) => isInDock(stop) === isInDock(from));
  const next = neighbour(from, direction, sameRegion);
  if (next || direction[0]) return next;
  return neighbour(from, direction, tab ? [tab] : []) ?? neighbour(from, direction, stops);
}

/** Go to the next control in sight. With none, scroll or turn the page. */
function move(direction: Direction): void {
  const [dx, dy] = direction;
  const top = document.querySelector(OVER_THE_CONTENT) ?? document.querySelector(".full");
  const question = top?.matches(".asks") ? top.closest(".stage") : null;
  const inSight = stopsInSight(all(document, "[aria-modal]").pop() ?? question ?? document);
  const focused = inSight.find((stop) => stop === document.activeElement);
  const openTab = inSight.find((stop) => stop.matches(`${TAB}[aria-selected=true]`));
  const stops = inSight.filter((stop) => !stop.matches(TAB));

  if (!focused) {
    enter(direction, top, stops, openTab);
  } else if (dx && focused.matches(TAB)) {
    turnPage(focused, dx);
  } else {
    const next = nextStop(focused, direction, stops, openTab);
    if (dy && scrollAround(focused, next, dy)) dropUnseenFocus();
    else if (next) next.focus();
    else if (dx) turnPage(openTab, dx);
    else scrollAnything(undefined, dy);
  }
}

function scrollAnything(preferred: Element | undefined, dy: number): void {
  const boxes = [preferred, ...all(document, ".scrolling, .presentation, .screen")];
  boxes.some((box) => box && scroll(box, dy));
  dropUnseenFocus();
}

export function listenToRemote(isOnline: () => boolean): void {
  // The focus ring is for keys; old browsers cannot tell by themselves.
  const { classList } = document.documentElement;
  for (const type of ["mousedown", "touchstart"]) {
    addEventListener(type, () => classList.add("pointing"), { passive: true });
  }

  addEventListener("keydown", (event) => {
    classList.remove("pointing");
    // A slider has taken it, or a text field needs it.
    if (event.defaultPrevented || isEditing(event)) return;
    const direction = ARROWS[event.keyCode];
    const isReload =
      event.keyCode === F5 || (event.key === "r" && (event.ctrlKey || event.metaKey));
    // Back would leave the page, and so would a reload while there is no server to bring it back.
    if (direction || isBack(event) || (isReload && !isOnline())) event.preventDefault();
    if (direction) move(direction);
  });
  addEventListener("scroll", dropUnseenFocus, { capture: true, passive: true });
}
