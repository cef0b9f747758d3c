import { holdPresses } from "../input/guard";
import { heightExcess } from "./boxes";

const STEP_MS = 6_000;
const GLIDE_MS = 500;

let touchCount = 0;
for (const type of ["touchstart", "mousedown", "wheel", "keydown"]) {
  addEventListener(type, () => touchCount++, { capture: true, passive: true });
}

/** Pages through what is too long, unless someone has touched the display since it appeared. */
export class AutoScroller {
  private readonly touchesAtFirst = touchCount;
  private boxes: HTMLElement[] = [];
  private timer = 0;

  /** Call it after each layout. Content that fits needs no timer, and lets the page sleep. */
  watch(boxes: HTMLElement[]): void {
    this.boxes = this.isTouched ? [] : boxes.filter((box) => heightExcess(box) > 1);
    if (this.boxes.length) this.timer ||= setInterval(() => this.turnPages(), STEP_MS);
    else this.stop();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }

  private get isTouched(): boolean {
    return touchCount !== this.touchesAtFirst;
  }

  private turnPages(): void {
    if (this.isTouched) this.stop();
    else if (!document.hidden) for (const box of this.boxes) this.turnPage(box);
  }

  private turnPage(box: HTMLElement): void {
    const { scrollTop: from, scrollHeight, clientHeight } = box;
    const below = scrollHeight - clientHeight - from;
    const to = below > 2 ? from + Math.min(below, clientHeight * 0.5) : 0;
    const start = performance.now();
    const move = () => {
      const time = Math.min((performance.now() - start) / GLIDE_MS, 1);
      box.scrollTop = from + (to - from) * time * time * (3 - 2 * time);
      if (time < 1 && this.timer && !this.isTouched) requestAnimationFrame(move);
      else holdPresses(box);
    };
    holdPresses(box);
    move();
  }
}
