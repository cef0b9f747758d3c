// A press means what the person saw. All input passes here first, and what could have been meant
// for something else goes no further.
import { isInSight } from "./sight";

const HOLD_MS = 600;
/** A browser follows a touch with mouse events, on old iPads a third of a second later. */
const ECHO_MS = 700;
const HELD = '[aria-disabled="true"]';
/** A key that only types does nothing to the house, and one that is dropped spoils a code. */
const TYPING = "[data-types]";
const PRESSABLE = "button, a, [role=slider], .presentation, .dialog";
/** By keyCode, because old TVs have no `key`. */
const ENTER_AND_SPACE = [13, 32];
/** On the main keys, and on a number pad. */
const ZEROS = [48, 96];
const TAB_AND_ARROWS = [9, 37, 38, 39, 40];

interface Contact {
  target: Element;
  isSpoiled: boolean;
}

let contact: Contact | undefined;
let touchEndedAt = Number.NEGATIVE_INFINITY;
const latestHolds = new WeakMap<Element, object>();

/** Take no press on an element, or on the whole page, until a person has had time to see it. */
export function holdPresses(element: Element | null = document.body): void {
  if (!element) return;
  const hold = {};
  latestHolds.set(element, hold);
  element.setAttribute("aria-disabled", "true");
  if (contact && element.contains(contact.target)) contact.isSpoiled = true;
  const release = () => {
    if (latestHolds.get(element) === hold) element.removeAttribute("aria-disabled");
  };
  // From the frame that shows it, which on a slow device is much later than now.
  requestAnimationFrame(() => setTimeout(release, HOLD_MS));
}

export function digitOf(keyCode: number): number | undefined {
  return ZEROS.map((zero) => keyCode - zero).find((digit) => digit >= 0 && digit <= 9);
}

export function isHeld(element: Element): boolean {
  return element.closest(HELD) !== null;
}

/** Whether the finger that is down came down on what is there now. */
export function isContactSound(): boolean {
  return contact !== undefined && !contact.isSpoiled;
}

/** It has become a drag, so lifting it presses nothing. */
export function spoilContact(): void {
  if (contact) contact.isSpoiled = true;
}

function begin({ target }: Event): void {
  const element = target as Element;
  contact = { target: element, isSpoiled: isHeld(element) };
}

function isMeant(click: MouseEvent): boolean {
  const target = click.target as Element;
  // A key or a screen reader clicks with no contact.
  const began = click.detail ? contact : undefined;
  contact = undefined;
  if (target.closest(TYPING)) return true;
  if (isHeld(target)) return false;
  if (!began) return true;
  return !began.isSpoiled && began.target.closest(PRESSABLE) === target.closest(PRESSABLE);
}

function isKeyMeant({ keyCode, repeat, target }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLInputElement || digitOf(keyCode) !== undefined;
  if (isTyping || TAB_AND_ARROWS.includes(keyCode)) return true;
  if (document.body.matches(HELD)) return false;
  if (!ENTER_AND_SPACE.includes(keyCode)) return true;
  const focused = document.activeElement;
  return !repeat && !(focused?.matches("button") && !isInSight(focused));
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses(): void {
  const early = { capture: true, passive: true };
  const noteTouchEnd = () => {
    touchEndedAt = performance.now();
  };
  const beginUnlessEcho = (event: Event) => {
    if (performance.now() - touchEndedAt > ECHO_MS) begin(event);
  };
  addEventListener("touchstart", begin, early);
  addEventListener("touchend", noteTouchEnd, early);
  addEventListener("mousedown", beginUnlessEcho, early);
  addEventListener("click", (event) => isMeant(event) || swallow(event), true);
  addEventListener("keydown", (event) => isKeyMeant(event) || swallow(event), true);
  document.addEventListener("visibilitychange", () => document.hidden || holdPresses());
}
