// What microWakeWord models were trained on: TensorFlow's "micro frontend", with their settings.
// That works in whole numbers, and the models know its steps, so this rounds where it does.
import { WIRE_RATE } from "../audio/format";
import { FFT_SIZE, Spectrum } from "./spectrum";

/** 10 ms. */
export const STEP_SAMPLES = 160;
const WINDOW_SAMPLES = 480;
const BANDS = 40;
const LOWEST_HZ = 125;
const HIGHEST_HZ = 7500;
/** Weights are in 4096ths, noise in 1024ths, and rates in 16384ths. */
const WEIGHT = 4096;
const NOISE = 1024;
const RATE = 16384;
/** How fast the estimate of noise follows, in even and in odd bands. */
const NOISE_RATES = [409, 983];
const LEAST_LEFT = 819 / RATE;

const mel = (hertz: number) => 1127 * Math.log1p(hertz / 700);
const highestBit = (value: number) => 31 - Math.clz32(value);

const HANN = new Int32Array(WINDOW_SAMPLES).map((_, index) =>
  Math.round(WEIGHT * (0.5 - 0.5 * Math.cos((2 * Math.PI * (index + 0.5)) / WINDOW_SAMPLES))),
);

/** Where each frequency lies among the bands' peaks. At 1.25, it is mostly in the first band. */
const POSITIONS = new Int32Array(FFT_SIZE / 2).map((_, bin) => {
  const above = mel((bin * WIRE_RATE) / FFT_SIZE) - mel(LOWEST_HZ);
  return Math.round((WEIGHT * (BANDS + 1) * above) / (mel(HIGHEST_HZ) - mel(LOWEST_HZ)));
});

/** The noisier a band, the less it is amplified. These are for noise at each half octave. */
const GAINS = new Int32Array(66).map((_, index) => {
  const noise = 2 ** (index >> 1) * (index % 2 ? 1.5 : 1);
  return Math.round(2 ** 21 * ((8 * noise) / NOISE + 80) ** -0.95);
});

/** Turns each 10 ms of sound into 40 numbers: how far each band stands out from its noise. */
export class Features {
  private readonly recent = new Int16Array(WINDOW_SAMPLES);
  private missing = WINDOW_SAMPLES;
  private readonly spectrum = new Spectrum();
  /** With one more at each end, for what falls outside. */
  private readonly energies = new Float64Array(BANDS + 2);
  private readonly noise = new Float64Array(BANDS);
  private readonly values = new Float64Array(BANDS);

  /** Takes `STEP_SAMPLES`. The result is null at first, and holds until the next call. */
  next(samples: Int16Array): Float64Array | null {
    this.recent.copyWithin(0, STEP_SAMPLES);
    this.recent.set(samples, WINDOW_SAMPLES - STEP_SAMPLES);
    this.missing = Math.max(this.missing - STEP_SAMPLES, 0);
    if (this.missing) return null;

    const shift = this.fillSignal();
    this.measureBands();
    const { energies, noise, values } = this;
    for (let band = 0; band < BANDS; band++) {
      const level = Math.round(Math.sqrt(energies[band + 1]!)) >> shift;
      const change = ((level * NOISE - noise[band]!) * NOISE_RATES[band % 2]!) / RATE;
      noise[band]! += Math.floor(change);
      const aboveNoise = Math.floor(Math.max(level - noise[band]! / NOISE, level * LEAST_LEFT));
      values[band] = logarithm(compress(aboveNoise * gainAt(noise[band]!)));
    }
    return values;
  }

  /** The sound is made as loud as 16 bits allow. Returns by how many bits. */
  private fillSignal(): number {
    const { signal } = this.spectrum;
    let loudest = 0;
    for (let index = 0; index < WINDOW_SAMPLES; index++) {
      signal[index] = Math.floor((this.recent[index]! * HANN[index]!) / WEIGHT);
      loudest = Math.max(loudest, Math.abs(signal[index]!));
    }
    const shift = Math.max(14 - highestBit(loudest), 0);
    for (let index = 0; index < WINDOW_SAMPLES; index++) signal[index]! <<= shift;
    return shift;
  }

  private measureBands(): void {
    const { spectrum, energies } = this;
    spectrum.compute();
    energies.fill(0);
    for (let bin = 0; bin < POSITIONS.length; bin++) {
      const position = POSITIONS[bin]!;
      if (position <= 0 || position >= WEIGHT * (BANDS + 1)) continue;
      const below = Math.floor(position / WEIGHT);
      const beyond = position % WEIGHT;
      energies[below]! += (WEIGHT - beyond) * spectrum.power[bin]!;
      energies[below + 1]! += beyond * spectrum.power[bin]!;
    }
  }
}

/** On the parabola through the three gains of its octave. */
function gainAt(noise: number): number {
  const octave = Math.max(highestBit(noise), 0);
  const along = Math.floor(1024 * (Math.max(noise, 1) / ((1 << octave) >>> 0) - 1)) / 1024;
  const first = GAINS[2 * octave]!;
  const whole = GAINS[2 * octave + 2]! - first;
  const slope = 4 * (GAINS[2 * octave + 1]! - first) - whole;
  return first + Math.round(along * (slope + Math.floor(32 * along * (whole - slope)) / 32));
}

/** What is less than twice the noise is made smaller still. */
function compress(amplified: number): number {
  const ratio = Math.floor(amplified / 64) / WEIGHT;
  return Math.floor(64 * (ratio < 2 ? (ratio * ratio) / 4 : ratio - 1));
}

/** Exact at 128 points in each octave, and from there on with a slope of one. */
function logarithm(value: number): number {
  if (!value) return 0;
  const octave = highestBit(value);
  const along = value / (1 << octave) - 1;
  const point = Math.floor(along * 128) / 128;
  const bits = 3 + octave + Math.log2(1 + point) + (along - point);
  return (Math.round(64 * Math.LN2 * bits) * 10) / 256;
}
