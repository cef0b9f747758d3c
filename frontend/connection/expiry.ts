import { nextExpiry } from "../store/presentations";
import type { Store } from "../store/store";

const LONGEST_TIMER_MS = 3_600_000;
/** The server closes what has run out. If it has not done so by then, it may be gone. */
const OVERDUE_MS = 1_000;

/** One timer, for the presentation that runs out next. */
export class ExpiryTimer {
  private timer = 0;

  constructor(private readonly store: Store) {}

  watchOnline(onOverdue: () => void): void {
    this.schedule(onOverdue, OVERDUE_MS);
  }

  watchOffline(): void {
    this.schedule(() => {
      this.store.expireOffline(performance.now());
      this.watchOffline();
    }, 0);
  }

  private schedule(act: () => void, graceMs: number): void {
    clearTimeout(this.timer);
    const delay = nextExpiry(this.store.state.presentations) - performance.now();
    if (delay === Number.POSITIVE_INFINITY) return;
    this.timer = setTimeout(act, Math.min(Math.max(delay, 0) + graceMs, LONGEST_TIMER_MS));
  }
}
