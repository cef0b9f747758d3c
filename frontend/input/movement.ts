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
  const moved = controls.filter((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    // Where it would be if nobody had scrolled.
    const scrolled = frame.scrollTop + (control.closest("[data-scrolls]")?.scrollTop ?? 0);
    const x = left + width / 2;
    const y = top + height / 2 + scrolled;
    const label =
      control.querySelector(".label")?.textContent ?? control.getAttribute("aria-label") ?? "";
    const before = places.get(control);
    places.set(control, { label, x, y });
    if (before?.label !== label) return true;
    return Math.abs(x - before.x) > width / 4 || Math.abs(y - before.y) > height / 4;
  });
  for (const control of moved) holdPresses(control);
}
