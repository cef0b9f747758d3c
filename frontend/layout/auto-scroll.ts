import { holdPresses } from "../input/guard";

const STEP_MS = 6_000;
const GLIDE_MS = 500;
const HANDS_OFF_MS = 30_000;

let lastTouched = Number.NEGATIVE_INFINITY;
for (const type of ["touchstart", "touchmove", "mousedown", "wheel", "keydown"]) {
  const touch = () => {
    lastTouched = performance.now();
  };
  addEventListener(type, touch, { capture: true, passive: true });
}

/** Pages through what is too long, while nobody touches the screen. */
export class AutoScroller {
  private timer = 0;
  private nextStep = 0;

  get isRunning(): boolean {
    return this.timer !== 0;
  }

  /** Call it after each layout. Content that fits needs no timer, and lets the page sleep. */
  watch(frame: HTMLElement): void {
    if (frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth) {
      this.stop();
    } else {
      this.timer ||= setInterval(() => this.turnPage(frame), STEP_MS);
    }
  }

  stop(): void {
    if (!this.timer) return;
    clearInterval(this.timer);
    cancelAnimationFrame(this.nextStep);
    this.timer = 0;
  }

  private turnPage(frame: HTMLElement): void {
    if (document.hidden || performance.now() - lastTouched < HANDS_OFF_MS) return;
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight } = frame;
    const toRight = frame.scrollWidth - clientWidth - left;
    const below = frame.scrollHeight - clientHeight - top;
    if (toRight > 2) this.glide(frame, left + Math.min(toRight, clientWidth * 0.7), top);
    else if (below > 2) this.glide(frame, 0, top + Math.min(below, clientHeight * 0.5));
    else if (top || left) this.glide(frame, 0, 0);
  }

  private glide(frame: HTMLElement, left: number, top: number): void {
    const { scrollLeft, scrollTop } = frame;
    const start = performance.now();
    const move = () => {
      const time = Math.min((performance.now() - start) / GLIDE_MS, 1);
      const eased = time * time * (3 - 2 * time);
      frame.scrollLeft = scrollLeft + (left - scrollLeft) * eased;
      frame.scrollTop = scrollTop + (top - scrollTop) * eased;
      if (time < 1) this.nextStep = requestAnimationFrame(move);
      else holdPresses(frame);
    };
    holdPresses(frame);
    move();
  }
}
