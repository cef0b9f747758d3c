import type { Battery } from "../../generated/protocol";

export interface KioskListener {
  /** The screen or the screen saver may have gone on or off. */
  screenChanged(): void;
  batteryChanged(): void;
  moved(): void;
}

/** What we need of an app that shows the page full screen, and can reach the hardware. */
export interface KioskApp {
  listen(listener: KioskListener): void;
  /** From 0 to 1. Resolves to whether the app could do it. */
  setBrightness(level: number): Promise<boolean>;
  switchOn(): void;
  switchOff(): void;
  comeForward(): void;
  /** Whether the screen is on, with no screen saver of the app's own over the page. */
  showsPage(): Promise<boolean>;
  /** Null if the device has none, and undefined if the app cannot tell now. */
  battery(): Promise<Battery | null | undefined>;
  sensesMotion(): Promise<boolean>;
}
