// What microWakeWord models were trained on: TensorFlow's "micro frontend", with their settings.
// That works in whole numbers, and the models know its steps, so this rounds where it does.
import { WIRE_RATE } from "../audio/format";
import { Spectrum } from "./spectrum";

/** 10 ms. */
export const STEP_SAMPLES = 160;
const WINDOW_SAMPLES = 480;
const FFT_SIZE = 512;
const BANDS = 40;
const LOWEST_HZ = 125;
const HIGHEST_HZ = 7500;
const BAND_GAIN = 64 / FFT_SIZE;
/** How fast the estimate of noise follows, in even and in odd bands. */
const NOISE_RATES = [409 / 16384, 983 / 16384];
const LEAST_LEFT = 819 / 16384;

const mel = (hertz: number) => 1127 * Math.log1p(hertz / 700);

const HANN = new Float64Array(WINDOW_SAMPLES).map(
  (_, index) => 0.5 - 0.5 * Math.cos((2 * Math.PI * (index + 0.5)) / WINDOW_SAMPLES),
);

/** Where each frequency lies among the bands' peaks. At 1.25, it is mostly in the first band. */
const POSITIONS = new Float64Array(FFT_SIZE / 2).map((_, bin) => {
  const above = mel((bin * WIRE_RATE) / FFT_SIZE) - mel(LOWEST_HZ);
  return ((BANDS + 1) * above) / (mel(HIGHEST_HZ) - mel(LOWEST_HZ));
});

/** Turns each 10 ms of sound into 40 numbers: how far each band stands out from its noise. */
export class Features {
  private readonly recent = new Int16Array(WINDOW_SAMPLES);
  private missing = WINDOW_SAMPLES;
  private readonly spectrum = new Spectrum(FFT_SIZE);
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

    this.measureBands();
    const { energies, noise, values } = this;
    for (let band = 0; band < BANDS; band++) {
      const level = Math.floor(Math.sqrt(energies[band + 1]!) * BAND_GAIN);
      noise[band]! += (level - noise[band]!) * NOISE_RATES[band % 2]!;
      const aboveNoise = Math.floor(Math.max(level - noise[band]!, level * LEAST_LEFT));
      values[band] = logarithm(compress(aboveNoise, noise[band]!));
    }
    return values;
  }

  private measureBands(): void {
    const { recent, spectrum, energies } = this;
    for (let index = 0; index < WINDOW_SAMPLES; index++) {
      spectrum.signal[index] = Math.floor(recent[index]! * HANN[index]!);
    }
    spectrum.compute();
    energies.fill(0);
    for (let bin = 0; bin < POSITIONS.length; bin++) {
      const position = POSITIONS[bin]!;
      if (position <= 0 || position >= BANDS + 1) continue;
      const below = Math.floor(position);
      energies[below]! += (below + 1 - position) * spectrum.power[bin]!;
      energies[below + 1]! += (position - below) * spectrum.power[bin]!;
    }
  }
}

/** Per-channel amplitude normalisation: the noisier a band, the less it is amplified. */
function compress(level: number, noise: number): number {
  const ratio = 8 * level * (8 * noise + 80) ** -0.95;
  return Math.floor(64 * (ratio < 2 ? (ratio * ratio) / 4 : ratio - 1));
}

function logarithm(value: number): number {
  return value && (Math.round(64 * Math.log(8 * value)) * 10) / 256;
}
