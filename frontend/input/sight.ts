/** Where a control is looked for, as shares of its height. */
const PROBES = [0.2, 0.8];

/** Whether it is on the screen, with nothing lying over it. */
export function isInSight(control: Element): boolean {
  const { left, top, width, height } = control.getBoundingClientRect();
  return PROBES.every((share) =>
    control.contains(document.elementFromPoint(left + width / 2, top + height * share)),
  );
}

export function dropUnseenFocus(): void {
  const focused = document.activeElement as HTMLElement | null;
  if (focused?.matches("button") && !isInSight(focused)) focused.blur();
}
