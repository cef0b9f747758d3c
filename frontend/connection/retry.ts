const QUICK_RETRY_MS = 1_000;
const SLOWEST_RETRY_MS = 15_000;
/** Most outages are a restart of Home Assistant, which is over by then. */
const QUICK_PHASE_MS = 120_000;

/** Jittered, so that the displays of a house do not all return in the same instant. */
export function retryDelay(attempt: number, outageMs: number, jitter = Math.random()): number {
  const slowed = QUICK_RETRY_MS + Math.max(outageMs - QUICK_PHASE_MS, 0) / 4;
  const ceiling = Math.min(250 * 2 ** Math.min(attempt, 10), slowed, SLOWEST_RETRY_MS);
  return ceiling * (0.5 + jitter / 2);
}
