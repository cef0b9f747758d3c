// A fast Fourier transform in 16-bit fixed point, which rounds where TensorFlow's does. An exact one
// differs in quiet bands, by enough to turn one decision in a hundred.
export const FFT_SIZE = 512;
/** Even samples are taken as the real part and odd ones as the imaginary part, which halves it. */
const POINTS = FFT_SIZE / 2;
const ONE = 32767;
const HALF = ONE >> 1;
const QUARTER = ONE >> 2;

const circle = (wave: (angle: number) => number) =>
  new Int32Array(FFT_SIZE).map((_, step) =>
    Math.round(ONE * wave((-2 * Math.PI * step) / FFT_SIZE)),
  );
const COSINES = circle(Math.cos);
const SINES = circle(Math.sin);
/** Each index with its four digits of base 4 in reverse. */
const SHUFFLED = new Uint8Array(POINTS).map(
  (_, at) => ((at & 3) << 6) | ((at & 12) << 2) | ((at >> 2) & 12) | (at >> 6),
);

/** Of two numbers, one of which is a fraction of `ONE`. */
const rounded = (product: number) => ((product | 0) + 16384) >> 15;

export class Spectrum {
  /** Fill this, and call `compute`. */
  readonly signal = new Int32Array(FFT_SIZE);
  /** Of each frequency but the lowest. The amplitudes are divided by `FFT_SIZE`. */
  readonly power = new Float64Array(POINTS);

  private readonly real = new Int32Array(POINTS);
  private readonly imaginary = new Int32Array(POINTS);

  compute(): void {
    const { signal, real, imaginary } = this;
    for (let index = 0; index < POINTS; index++) {
      real[SHUFFLED[index]!] = signal[2 * index]!;
      imaginary[SHUFFLED[index]!] = signal[2 * index + 1]!;
    }
    // Each round makes one transform of four, which are `span` long.
    for (let span = 1; span < POINTS; span *= 4) {
      for (let offset = 0; offset < span; offset++) {
        const angle = (offset * (FFT_SIZE / 4 / span)) | 0;
        for (let first = offset; first < POINTS; first += 4 * span) {
          for (let part = 0; part < 4; part++) this.turn(first + part * span, part * angle);
          this.combine(first, span);
        }
      }
    }
    for (let bin = 1; bin <= POINTS / 2; bin++) this.separate(bin);
  }

  /** It also quarters the point, so that a sum of four still fits. */
  private turn(index: number, angle: number): void {
    const real = rounded(this.real[index]! * QUARTER);
    const imaginary = rounded(this.imaginary[index]! * QUARTER);
    this.real[index] = rounded(real * COSINES[angle]! - imaginary * SINES[angle]!);
    this.imaginary[index] = rounded(real * SINES[angle]! + imaginary * COSINES[angle]!);
  }

  private combine(first: number, span: number): void {
    const { real, imaginary } = this;
    const second = first + span;
    const third = second + span;
    const fourth = third + span;
    const evenSumReal = real[first]! + real[third]!;
    const evenSumImaginary = imaginary[first]! + imaginary[third]!;
    const evenGapReal = real[first]! - real[third]!;
    const evenGapImaginary = imaginary[first]! - imaginary[third]!;
    const oddSumReal = real[second]! + real[fourth]!;
    const oddSumImaginary = imaginary[second]! + imaginary[fourth]!;
    const oddGapReal = real[second]! - real[fourth]!;
    const oddGapImaginary = imaginary[second]! - imaginary[fourth]!;
    real[first] = evenSumReal + oddSumReal;
    imaginary[first] = evenSumImaginary + oddSumImaginary;
    real[second] = evenGapReal + oddGapImaginary;
    imaginary[second] = evenGapImaginary - oddGapReal;
    real[third] = evenSumReal - oddSumReal;
    imaginary[third] = evenSumImaginary - oddSumImaginary;
    real[fourth] = evenGapReal - oddGapImaginary;
    imaginary[fourth] = evenGapImaginary + oddGapReal;
  }

  /** From the two halves of the signal back to the whole, for a frequency and its mirror. */
  private separate(bin: number): void {
    const mirror = POINTS - bin;
    const real = rounded(this.real[bin]! * HALF);
    const imaginary = rounded(this.imaginary[bin]! * HALF);
    const mirrorReal = rounded(this.real[mirror]! * HALF);
    const mirrorImaginary = rounded(-this.imaginary[mirror]! * HALF);
    const evenReal = real + mirrorReal;
    const evenImaginary = imaginary + mirrorImaginary;
    const gapReal = real - mirrorReal;
    const gapImaginary = imaginary - mirrorImaginary;
    const angle = bin + FFT_SIZE / 4;
    const oddReal = rounded(gapReal * COSINES[angle]! - gapImaginary * SINES[angle]!);
    const oddImaginary = rounded(gapReal * SINES[angle]! + gapImaginary * COSINES[angle]!);
    this.power[bin] = powerOfHalf(evenReal + oddReal, evenImaginary + oddImaginary);
    this.power[mirror] = powerOfHalf(evenReal - oddReal, oddImaginary - evenImaginary);
  }
}

function powerOfHalf(real: number, imaginary: number): number {
  return (real >> 1) * (real >> 1) + (imaginary >> 1) * (imaginary >> 1);
}
