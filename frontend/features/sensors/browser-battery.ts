import { load, save } from "../../connection/storage";
import type { Battery } from "../../generated/protocol";

interface BatteryManager extends EventTarget {
  level: number;
  charging: boolean;
}

const VERSION = "1";

/** Returns what reads the battery, which only Chromium tells of, and mostly only over HTTPS. */
export function browserBattery(changed: () => void): () => Promise<Battery | null> {
  const asked = (navigator as { getBattery?(): Promise<BatteryManager> }).getBattery?.();
  const manager = Promise.resolve(asked).catch(() => undefined);
  manager.then((battery) => {
    for (const type of ["levelchange", "chargingchange"]) battery?.addEventListener(type, changed);
  });
  return () => manager.then((battery) => (battery ? read(battery) : null));
}

/** A device with no battery claims a full one that is plugged in. A real one is not so forever. */
function read({ level, charging }: BatteryManager): Battery | null {
  if (!load("battery") && (level < 1 || !charging)) save("battery", VERSION);
  return load("battery") ? { percent: Math.round(level * 100), charging } : null;
}
