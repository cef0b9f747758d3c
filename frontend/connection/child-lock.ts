import { load, save } from "./storage";

const VERSION = "1";

/** Kept on the device, or switching the network off and reloading would open the lock. */
export function rememberLock(hasPin: boolean): void {
  if (hasPin !== isLocked()) save("locked", hasPin ? VERSION : null);
}

export function isLocked(): boolean {
  return load("locked") !== null;
}
