/** 60 ms, less what the resampler holds back. Otherwise it would wait for a fourth frame. */
const PREBUFFER_S = 0.058;
const FADE_S = 0.004;

/** Evens out a stream's arrival. It never jumps, so neither a gap nor a stop makes a click. */
export class JitterBuffer {
  private readonly ring: Float32Array;
  private readonly prebuffer: number;
  private readonly fadeStep: number;
  private start = 0;
  private length = 0;
  private isFlowing = false;
  private isDraining = false;
  private gain = 0;
  private last = 0;
  private held = 0;

  /** Once it holds `longestSeconds`, the older half is dropped. */
  constructor(rate: number, longestSeconds = 1) {
    this.ring = new Float32Array(Math.round(rate * longestSeconds));
    this.prebuffer = rate * PREBUFFER_S;
    this.fadeStep = 1 / (rate * FADE_S);
  }

  push(sample: number): void {
    if (this.length === this.ring.length) this.skip(Math.round(this.ring.length / 2));
    this.ring[(this.start + this.length++) % this.ring.length] = sample;
  }

  /** No more is coming, so play what there is. */
  drain(): void {
    this.isDraining = true;
  }

  flush(): void {
    this.skip(this.length);
    this.isFlowing = this.isDraining = false;
  }

  /** Returns true when a drain has just come to its end. */
  fill(output: Float32Array): boolean {
    if (!this.isFlowing && this.length && (this.isDraining || this.length >= this.prebuffer)) {
      this.isFlowing = true;
      this.skip(0);
    }
    for (let index = 0; index < output.length; index++) {
      if (this.isFlowing && !this.length) {
        this.isFlowing = false;
        this.skip(0);
      }
      // After every break, the output glides from where it was to the stream or to silence.
      this.gain = Math.min(this.gain + this.fadeStep, 1);
      const sample = this.isFlowing ? this.take() : 0;
      this.last = output[index] = this.held * (1 - this.gain) + sample * this.gain;
    }
    const hasEnded = this.isDraining && !this.length;
    if (hasEnded) this.isDraining = false;
    return hasEnded;
  }

  private take(): number {
    const sample = this.ring[this.start] as number;
    this.start = (this.start + 1) % this.ring.length;
    this.length--;
    return sample;
  }

  private skip(count: number): void {
    this.start = (this.start + count) % this.ring.length;
    this.length -= count;
    this.held = this.last;
    this.gain = 0;
  }
}
