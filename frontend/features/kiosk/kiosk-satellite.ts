import type { KioskApp } from "./kiosk-app";

/** Kiosk Satellite's JavaScript API. A call that fails resolves to null or false. */
export interface KioskSatellite {
  setBrightness(level: number): Promise<boolean>;
  screenOn(): Promise<boolean>;
  screenOff(): Promise<boolean>;
  stopScreensaver?(): Promise<boolean>;
  bringToFront?(): Promise<boolean>;
  getKioskState?(): Promise<{ screenOn: boolean; screensaver: { active: boolean } } | null>;
  getDeviceInfo(): Promise<{ battery: number | null; charging: boolean } | null>;
  getMotionEnabled?(): Promise<boolean | null>;
}

const SCREEN_EVENTS = ["screenon", "screenoff", "screensaverstart", "screensaverstop"];

export function inKioskSatellite(app: KioskSatellite): KioskApp {
  return {
    listen(listener) {
      for (const event of SCREEN_EVENTS) {
        addEventListener(`kiosksatellite:${event}`, listener.screenChanged);
      }
      addEventListener("kiosksatellite:motion", listener.moved);
    },
    setBrightness: (level) => app.setBrightness(level),
    switchOn() {
      app.screenOn();
      app.stopScreensaver?.();
    },
    switchOff: () => app.screenOff(),
    comeForward: () => app.bringToFront?.(),
    showsPage: () =>
      Promise.resolve(app.getKioskState?.()).then(
        (state) => !state || (state.screenOn && !state.screensaver.active),
      ),
    battery: () =>
      app.getDeviceInfo().then((info) => {
        if (!info) return undefined;
        const percent = Math.round(info.battery ?? 0);
        return percent > 0 ? { percent, charging: Boolean(info.charging) } : null;
      }),
    sensesMotion: () => Promise.resolve(app.getMotionEnabled?.()).then(Boolean),
  };
}
