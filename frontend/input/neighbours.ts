// Where the arrows of a remote lead.
import { all } from "../layout/boxes";
import { isInSight, WHOLE_TILE } from "./sight";

export type Direction = [x: number, y: number];

const STOPS = 'button:enabled:not(.dismiss), input, [tabindex="0"]';
/** In pixels. Places that differ by less are level. */
const LEVEL = 16;

export function stopsInSight(scope: ParentNode): HTMLElement[] {
  return all(scope, STOPS).filter(isInSight);
}

/** A whole tile counts as being at its left edge, in one line with its icon and its keys. */
function placeOf(element: Element): Direction {
  const { left, top, width, height } = element.getBoundingClientRect();
  const icon = element.matches(WHOLE_TILE) && element.parentElement?.querySelector(".icon");
  return icon ? [left + 1, placeOf(icon)[1]] : [left + width / 2, top + height / 2];
}

export function neighbour(from: Element, [dx, dy]: Direction, stops: HTMLElement[]) {
  const [x, y] = placeOf(from);
  const box = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let shortest = Number.POSITIVE_INFINITY;
  for (const stop of stops) {
    const [toX, toY] = placeOf(stop);
    const other = stop.getBoundingClientRect();
    const sharesColumn = other.left < box.right && other.right > box.left;
    const sharesRow = other.top < box.bottom && other.bottom > box.top;
    // What lies straight above is not to the right, however wide it is, and so on.
    const isInLine = dx ? sharesRow : sharesColumn;
    const isAcross = !isInLine && (dx ? sharesColumn : other.top < y && other.bottom > y);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    const distance = ahead + aside * (isInLine ? 0.3 : 3);
    if (ahead > LEVEL && !isAcross && distance < shortest) [best, shortest] = [stop, distance];
  }
  return best;
}
