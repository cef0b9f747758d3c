// A TV's own clock is often wrong, and may be set at any moment. So the time is Home Assistant's,
// carried on by a clock that nobody can set.
const NOTICEABLE_MS = 1_000;

let startedAt = Date.now() - performance.now();
/** The house's time less the device's, while the page is hidden and the device may sleep. */
let aheadOfDevice: number | undefined;

export const clockListeners = new Set<() => void>();

export function now(): number {
  return aheadOfDevice === undefined ? startedAt + performance.now() : Date.now() + aheadOfDevice;
}

export function setClock(time: number): void {
  // A slow answer is no reason to make a countdown stumble.
  if (Math.abs(time - now()) < NOTICEABLE_MS) return;
  startedAt = time - performance.now();
  if (aheadOfDevice !== undefined) aheadOfDevice = time - Date.now();
  for (const listener of Array.from(clockListeners)) listener();
}

// On most devices, `performance.now()` stands still during sleep.
document.addEventListener("visibilitychange", () => {
  const time = now();
  aheadOfDevice = document.hidden ? time - Date.now() : undefined;
  startedAt = time - performance.now();
  for (const listener of Array.from(clockListeners)) listener();
});
