import { greysOf, HEIGHT, hasMoved, WIDTH } from "./motion";

const INTERVAL_MS = 400;
/** The camera takes about so long to get used to another light. */
const SETTLING_MS = 3_000;

/** Compares tiny pictures, which never leave this object. */
export class MotionWatch {
  private readonly context: CanvasRenderingContext2D | null;
  private readonly timer = setInterval(() => this.look(), INTERVAL_MS);
  private before: number[] | undefined;
  private settledAt = 0;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly moved: () => void,
  ) {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: WIDTH,
      height: HEIGHT,
    });
    this.context = canvas.getContext("2d", { willReadFrequently: true });
    this.settle();
  }

  /** In a dark room, the screen's own light would look like someone coming. */
  settle(): void {
    this.settledAt = performance.now() + SETTLING_MS;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private look(): void {
    const { context, video, before } = this;
    this.before = undefined;
    if (!context || !video.videoWidth || performance.now() < this.settledAt) return;
    if (video.paused) video.play().catch(() => {});
    // Each of its pixels is the mean of many, which evens the noise out.
    context.imageSmoothingQuality = "medium";
    context.drawImage(video, 0, 0, WIDTH, HEIGHT);
    this.before = greysOf(context.getImageData(0, 0, WIDTH, HEIGHT).data);
    if (before && hasMoved(before, this.before)) this.moved();
  }
}
