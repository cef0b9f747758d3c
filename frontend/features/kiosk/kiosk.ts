import type { Feature, FeatureHost } from "../../connection/feature";
import { isHidden, setCovered } from "../../connection/visibility";
import type { ServerMessage } from "../../generated/protocol";
import { isConversing, isRinging, type State } from "../../store/state";
import type { KioskApp } from "./kiosk-app";

/** Not every version of an app tells of its screen by itself. */
const LOOK_MS = 2_000;
const WAKING_LOOK_MS = 200;
/** The power button has switched a black page on, and nobody has touched it. */
const UNTOUCHED_MS = 15_000;

/** The real backlight, and a screen that comes on when it is needed. */
export class Kiosk implements Feature {
  readonly extensions = ["wake"];
  hasBacklight = true;

  private wanted = 1;
  private applied: number | undefined;
  private isNeeded = false;
  private offTimer = 0;

  constructor(
    private readonly host: FeatureHost,
    private readonly app: KioskApp,
  ) {
    setInterval(() => this.look(), LOOK_MS);
    document.addEventListener("visibilitychange", () => this.switchOffIfForgotten());
    this.look();
  }

  setBacklight(level: number): void {
    this.wanted = level;
    // One drawing may ask for two levels in a row, which must not flash.
    Promise.resolve().then(() => this.apply());
  }

  receive(message: ServerMessage): void {
    if (message.type === "wake") this.wake();
    // Anything less is the dimmer's to ask for. Before this, it is not known that it is day.
    if (message.type === "ready" && message.appearance.brightness === 1) this.setBacklight(1);
    // Nothing is confirmed on a screen that has just gone off.
    if (message.type === "show") this.look();
  }

  /** An alarm rings with no server too, so this cannot be left to that. */
  stateChanged(state: State): void {
    const wasNeeded = this.isNeeded;
    this.isNeeded = isRinging(state) || isConversing(state);
    if (this.isNeeded && !wasNeeded && isHidden()) this.wake();
  }

  look(): void {
    this.app.showsPage().then((isShown) => setCovered(!isShown));
  }

  private wake(): void {
    this.switchOn();
    this.app.comeForward();
  }

  private switchOn(): void {
    this.app.switchOn();
    this.look();
    setTimeout(() => this.look(), WAKING_LOOK_MS);
  }

  private apply(): void {
    const { wanted, applied } = this;
    if (wanted === applied) return;
    this.applied = wanted;
    if (!wanted) {
      this.switchOff();
      return;
    }
    this.app.setBrightness(wanted).then((isDone) => this.noteBacklight(isDone));
    if (applied === 0) this.switchOn();
  }

  private switchOff(): void {
    this.app.switchOff();
    this.look();
  }

  private switchOffIfForgotten(): void {
    clearTimeout(this.offTimer);
    if (isHidden()) return;
    this.offTimer = setTimeout(() => this.applied === 0 && this.switchOff(), UNTOUCHED_MS);
  }

  /** If the app may not set it, the page darkens its pixels as it does elsewhere. */
  private noteBacklight(hasBacklight: boolean): void {
    if (hasBacklight === this.hasBacklight) return;
    this.hasBacklight = hasBacklight;
    this.host.redraw();
  }
}
