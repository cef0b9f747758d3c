// Sideways drags, by finger or mouse. Old TVs and iPads have no pointer events.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spoilContact } from "./guard";
import { noteInput } from "./hooks";

/** In pixels. Less is a tap. */
const SLACK = 10;

export interface Drag {
  move?(x: number, box: DOMRect): void;
  /** `travel` is in pixels, and 0 if the browser took the finger away. */
  end(travel: number): void;
}

const draggables = new WeakMap<EventTarget, RefObject<Drag | undefined>>();
let held: { element: Element; x: number; y: number; travel: number; box?: DOMRect } | undefined;

/** The innermost element that has a `drag` gets it. */
export function useDrag(element: RefObject<Element>, drag: Drag | undefined): void {
  const latest = useRef(drag);
  latest.current = drag;
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    draggables.set(target, latest);
    // Only here, as a listener that can cancel holds up scrolling.
    if (drag) target.addEventListener("touchmove", move, { passive: false });
    return () => void draggables.delete(target);
  });
}

function dragOf(element: Element): Drag | undefined {
  return draggables.get(element)?.current ?? undefined;
}

function pointOf(event: Event): { clientX: number; clientY: number } {
  return (event as TouchEvent).touches?.[0] ?? (event as MouseEvent);
}

function begin(event: Event): void {
  end(event, false);
  const isSecondFinger = (event as TouchEvent).touches?.length > 1;
  if (isSecondFinger || (event as MouseEvent).button) return;
  let element = event.target as Element | null;
  while (element && !dragOf(element)) element = element.parentElement;
  const { clientX: x, clientY: y } = pointOf(event);
  if (element) held = { element, x, y, travel: 0 };
}

function move(event: Event): void {
  if (!held) return;
  const { clientX, clientY } = pointOf(event);
  held.travel = clientX - held.x;
  if (!held.box) {
    const drop = Math.abs(clientY - held.y);
    if (Math.max(Math.abs(held.travel), drop) < SLACK) return;
    if (drop > Math.abs(held.travel)) {
      held = undefined; // It scrolls.
      return;
    }
    held.box = held.element.getBoundingClientRect();
  }
  // Or Chromium makes an unseen fling of it, and takes the next tap to stop that.
  if (event.type === "touchmove" && event.cancelable) event.preventDefault();
  dragOf(held.element)?.move?.(clientX, held.box);
}

function end(event: Event, isLifted: boolean): void {
  const ended = held;
  held = undefined;
  if (!ended?.box) return;
  dragOf(ended.element)?.end(isLifted ? ended.travel : 0);
  if (isLifted) spoilContact();
  noteInput(event);
}

export function listenToDrags(): void {
  const listen = (types: string[], listener: (event: Event) => void) => {
    for (const type of types) addEventListener(type, listener, { passive: true });
  };
  listen(["touchstart", "mousedown"], begin);
  listen(["mousemove"], move);
  listen(["touchend", "mouseup"], (event) => end(event, true));
  listen(["touchcancel"], (event) => end(event, false));
}
