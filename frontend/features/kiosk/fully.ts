import type { KioskApp } from "./kiosk-app";

/** Fully Kiosk's JavaScript interface. Old versions lack some of it. */
export interface Fully {
  bind?(event: string, code: string): void;
  setScreenBrightness(level: number): void;
  turnScreenOn(): void;
  turnScreenOff(keepAlive: boolean): void;
  stopScreensaver(): void;
  bringToForeground(): void;
  getScreenOn?(): boolean;
  isInScreensaver?(): boolean;
  getBatteryLevel(): number;
  isPlugged(): boolean;
  isMotionDetectionRunning?(): boolean;
}

const BRIGHTEST = 255;
const EVENTS = {
  screenChanged: ["screenOn", "screenOff", "onScreensaverStart", "onScreensaverStop"],
  batteryChanged: ["onBatteryLevelChanged", "pluggedAC", "pluggedUSB", "unplugged"],
  moved: ["onMotion"],
};

export function inFully(fully: Fully): KioskApp {
  return {
    listen(listener) {
      // It takes code as text, so that needs a name by which to reach us.
      Object.assign(window, { justaiKiosk: listener });
      for (const method of Object.keys(EVENTS) as Array<keyof typeof EVENTS>) {
        for (const event of EVENTS[method]) fully.bind?.(event, `justaiKiosk.${method}();`);
      }
    },
    setBrightness(level) {
      fully.setScreenBrightness(Math.round(level * BRIGHTEST));
      return Promise.resolve(true);
    },
    switchOn() {
      fully.turnScreenOn();
      fully.stopScreensaver();
    },
    // Kept alive, or the page could not hear that it is needed again.
    switchOff: () => fully.turnScreenOff(true),
    comeForward: () => fully.bringToForeground(),
    showsPage: () => Promise.resolve(fully.getScreenOn?.() !== false && !fully.isInScreensaver?.()),
    battery() {
      const percent = Math.round(fully.getBatteryLevel());
      return Promise.resolve(percent > 0 ? { percent, charging: fully.isPlugged() } : null);
    },
    sensesMotion: () => Promise.resolve(Boolean(fully.isMotionDetectionRunning?.())),
  };
}
