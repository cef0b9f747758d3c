type Direction = [x: number, y: number];

// By keyCode, because old TVs have no `key`.
const ARROWS: Record<number, Direction> = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const ENTER = 13;
/** Escape, Backspace, and the Back keys of LG and Samsung. */
export const BACK = [27, 8, 461, 10009];
const SCROLL_SHARE = 0.4;

function centre(element: Element): Direction {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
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
  const scope = document.querySelector("[aria-modal]") ?? document;
  const buttons = Array.from(
    scope.querySelectorAll<HTMLElement>("button:enabled:not(.dismiss)"),
  ).filter(isOnScreen);
  const focused = buttons.find((button) => button === document.activeElement);
  const next = focused ? neighbour(focused, direction, buttons) : buttons[0];
  if (next) {
    next.focus();
    return;
  }
  for (const frame of Array.from(document.querySelectorAll(".presentation, .screen")).reverse()) {
    const { scrollLeft, scrollTop } = frame;
    frame.scrollLeft += direction[0] * frame.clientWidth * SCROLL_SHARE;
    frame.scrollTop += direction[1] * frame.clientHeight * SCROLL_SHARE;
    if (frame.scrollLeft !== scrollLeft || frame.scrollTop !== scrollTop) return;
  }
}

export function listenToRemote(): void {
  // The focus ring is for keys; old browsers cannot tell by themselves.
  const { classList } = document.documentElement;
  for (const type of ["mousedown", "touchstart"]) {
    addEventListener(type, () => classList.add("pointing"), { passive: true });
  }
  addEventListener("keydown", (event) => {
    classList.remove("pointing");
    const direction = ARROWS[event.keyCode];
    const isBack = BACK.includes(event.keyCode);
    // A held Enter would press again and again, and Back would leave the page.
    if (direction || isBack || (event.keyCode === ENTER && event.repeat)) event.preventDefault();
    if (direction) move(direction);
  });
}
