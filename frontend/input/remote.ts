import { dropUnseenFocus, isInSight } from "./sight";

type Direction = [x: number, y: number];

// By keyCode, because old TVs have no `key`.
const ARROWS: Record<number, Direction> = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const F5 = 116;
/** Escape, Backspace, and the Back keys of LG and Samsung. */
export const BACK = [27, 8, 461, 10009];
const SCROLL_SHARE = 0.4;

function centre(element: Element): Direction {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function buttonsInSight(scope: ParentNode): HTMLElement[] {
  const buttons = scope.querySelectorAll<HTMLElement>("button:enabled:not(.dismiss)");
  return Array.from(buttons).filter(isInSight);
}

function neighbour(from: Element, [dx, dy]: Direction, buttons: HTMLElement[]) {
  const [x, y] = centre(from);
  let best: HTMLElement | undefined;
  let shortest = Number.POSITIVE_INFINITY;
  for (const button of buttons) {
    const [toX, toY] = centre(button);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const distance = ahead + 3 * Math.abs((toX - x) * dy + (toY - y) * dx);
    if (ahead > 4 && distance < shortest) [best, shortest] = [button, distance];
  }
  return best;
}

/** Go to the next button in sight. With none, scroll, so that no text is jumped over. */
function move(direction: Direction): void {
  const top = document.querySelector(".banner-yields .full") ?? document.querySelector(".banner");
  const question = top?.matches(".asks") ? top : null;
  const scope = document.querySelector("[aria-modal]") ?? question;
  const buttons = buttonsInSight(scope ?? document);
  const focused = buttons.find((button) => button === document.activeElement);
  const first = buttons.find((button) => top?.contains(button)) ?? buttons[0];
  const next = focused ? neighbour(focused, direction, buttons) : first;
  if (next) {
    next.focus();
    return;
  }
  for (const frame of Array.from(document.querySelectorAll(".presentation, .screen")).reverse()) {
    const { scrollLeft, scrollTop } = frame;
    frame.scrollLeft += direction[0] * frame.clientWidth * SCROLL_SHARE;
    frame.scrollTop += direction[1] * frame.clientHeight * SCROLL_SHARE;
    if (frame.scrollLeft !== scrollLeft || frame.scrollTop !== scrollTop) break;
  }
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
    const direction = ARROWS[event.keyCode];
    const isBack = BACK.includes(event.keyCode);
    const isReload =
      event.keyCode === F5 || (event.key === "r" && (event.ctrlKey || event.metaKey));
    // Back would leave the page, and so would a reload while there is no server to bring it back.
    if (direction || isBack || (isReload && !isOnline())) event.preventDefault();
    if (direction) move(direction);
  });
  addEventListener("scroll", dropUnseenFocus, { capture: true, passive: true });
}
