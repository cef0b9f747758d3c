/** Zero crossings of the sinc on each side. More make a steeper filter. */
const LOBES = 24;
const PHASES = 256;
/** The cutoff, as a share of the lower Nyquist frequency: the filter's slope has to fit below. */
const PASSBAND = 0.9;

function blackman(position: number): number {
  return 0.42 + 0.5 * Math.cos(Math.PI * position) + 0.08 * Math.cos(2 * Math.PI * position);
}

/** Converts a stream between any two sample rates, through a windowed-sinc low-pass filter. */
export class Resampler {
  private readonly step: number;
  private readonly reach: number;
  private readonly kernels: Float32Array[] = [];
  private buffer: Float32Array;
  private length: number;
  /** Where the next output sample lies in `buffer`. */
  private position: number;

  constructor(from: number, to: number) {
    this.step = from / to;
    const cutoff = PASSBAND * Math.min(1, to / from);
    this.reach = Math.ceil(LOBES / cutoff);
    for (let phase = 0; phase <= PHASES; phase++) {
      const kernel = new Float32Array(2 * this.reach).map((_, tap) => {
        const distance = tap - this.reach + 1 - phase / PHASES;
        const angle = Math.PI * cutoff * distance;
        return cutoff * (angle ? Math.sin(angle) / angle : 1) * blackman(distance / this.reach);
      });
      this.kernels.push(kernel);
    }
    this.buffer = new Float32Array(4 * this.reach);
    this.length = this.position = this.reach;
  }

  process(input: Float32Array, emit: (sample: number) => void): void {
    if (this.length + input.length > this.buffer.length) {
      const larger = new Float32Array(2 * (this.length + input.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    const { buffer, reach } = this;
    buffer.set(input, this.length);
    this.length += input.length;
    for (; this.position + reach < this.length; this.position += this.step) {
      const whole = Math.floor(this.position);
      const kernel = this.kernels[Math.round((this.position - whole) * PHASES)] as Float32Array;
      let sum = 0;
      for (let tap = 0, at = whole - reach + 1; tap < kernel.length; tap++, at++) {
        sum += (kernel[tap] as number) * (buffer[at] as number);
      }
      emit(sum);
    }
    const used = Math.min(Math.floor(this.position) - reach, this.length);
    buffer.copyWithin(0, used, this.length);
    this.length -= used;
    this.position -= used;
  }
}
