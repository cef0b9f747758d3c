import { holdPresses } from "./guard";

interface Place {
  label: string;
  x: number;
  y: number;
}

const places = new WeakMap<Element, Place>();

/** After a layout, hold each control that is new, has another label, or is somewhere else. */
export function holdMovedControls(sheet: HTMLElement): void {
  const controls = Array.from(sheet.querySelectorAll("button"));
  if (!controls.length) return;
  const frame = sheet.parentElement as HTMLElement;
  const origin = sheet.getBoundingClientRect();
  const moved = controls.filter((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const x = left + width / 2 - origin.left;
    const y = top + height / 2 - origin.top + frame.offsetTop;
    const label = control.querySelector(".label")?.textContent ?? "";
    const before = places.get(control);
    places.set(control, { label, x, y });
    if (before?.label !== label) return true;
    return Math.abs(x - before.x) > width / 4 || Math.abs(y - before.y) > height / 4;
  });
  for (const control of moved) holdPresses(control);
}
