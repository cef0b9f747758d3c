/** Where a control is looked for, as shares of its height. */
const PROBES = [0.2, 0.8];

/** A button that lies behind all else on its tile, and stands for the tile. */
export const WHOLE_TILE = ".whole";

/** Whether it is on the screen, with nothing lying over it. */
export function isInSight(control: Element): boolean {
  const { left, top, width, height } = control.getBoundingClientRect();
  const own = control.matches(WHOLE_TILE) ? (control.parentElement as Element) : control;
  return PROBES.every((share) =>
    own.contains(document.elementFromPoint(left + width / 2, top + height * share)),
  );
}

export function dropUnseenFocus(): void {
  const focused = document.activeElement as HTMLElement | null;
  if (focused?.matches("button, [role=slider]") && !isInSight(focused)) focused.blur();
}
