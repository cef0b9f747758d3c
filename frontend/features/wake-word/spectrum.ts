/** The power in each frequency of a real signal, by a fast Fourier transform of half its size. */
export class Spectrum {
  /** Fill this, and call `compute`. */
  readonly signal: Float64Array;
  readonly power: Float64Array;

  private readonly half: number;
  private readonly real: Float64Array;
  private readonly imaginary: Float64Array;
  private readonly cosines: Float64Array;
  private readonly sines: Float64Array;
  private readonly reversed: Uint16Array;

  /** `size` is a power of two. */
  constructor(size: number) {
    const half = size / 2;
    this.half = half;
    this.signal = new Float64Array(size);
    this.power = new Float64Array(half);
    this.real = new Float64Array(half);
    this.imaginary = new Float64Array(half);
    this.cosines = this.power.map((_, index) => Math.cos((Math.PI * index) / half));
    this.sines = this.power.map((_, index) => -Math.sin((Math.PI * index) / half));
    this.reversed = new Uint16Array(half);
    for (let index = 1; index < half; index++) {
      this.reversed[index] = (this.reversed[index >> 1]! >> 1) | (index & 1 ? half / 2 : 0);
    }
  }

  compute(): void {
    const { half, signal, real, imaginary, reversed } = this;
    // Even samples are the real part, and odd ones the imaginary part.
    for (let index = 0; index < half; index++) {
      real[reversed[index]!] = signal[2 * index]!;
      imaginary[reversed[index]!] = signal[2 * index + 1]!;
    }
    for (let span = 1; span < half; span *= 2) this.combine(span);
    this.separate();
  }

  /** From transforms of length `span` to those of twice that length. */
  private combine(span: number): void {
    const { half, real, imaginary } = this;
    for (let offset = 0; offset < span; offset++) {
      const cosine = this.cosines[(offset * half) / span]!;
      const sine = this.sines[(offset * half) / span]!;
      for (let low = offset; low < half; low += 2 * span) {
        const high = low + span;
        const turnedReal = real[high]! * cosine - imaginary[high]! * sine;
        const turnedImaginary = real[high]! * sine + imaginary[high]! * cosine;
        real[high] = real[low]! - turnedReal;
        imaginary[high] = imaginary[low]! - turnedImaginary;
        real[low]! += turnedReal;
        imaginary[low]! += turnedImaginary;
      }
    }
  }

  private separate(): void {
    const { half, real, imaginary, cosines, sines, power } = this;
    for (let bin = 0; bin < half; bin++) {
      const mirror = (half - bin) % half;
      const evenReal = (real[bin]! + real[mirror]!) / 2;
      const evenImaginary = (imaginary[bin]! - imaginary[mirror]!) / 2;
      const oddReal = (imaginary[bin]! + imaginary[mirror]!) / 2;
      const oddImaginary = (real[mirror]! - real[bin]!) / 2;
      const sumReal = evenReal + oddReal * cosines[bin]! - oddImaginary * sines[bin]!;
      const sumImaginary = evenImaginary + oddReal * sines[bin]! + oddImaginary * cosines[bin]!;
      power[bin] = sumReal * sumReal + sumImaginary * sumImaginary;
    }
  }
}
