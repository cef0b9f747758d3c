/** Of 20 ms each: three seconds, of which the wake word is about the last. */
const KEPT_FRAMES = 150;
const WORD_FRAMES = 50;
/** About -70 dB. Noise suppression leaves pure silence, against which anything would be clear. */
const LEAST_NOISE = 100;

/** How well a word was heard. Loudness alone would tell of the microphone's gain, not of distance. */
export class Clarity {
  private readonly powers: number[] = [];

  hear(frame: Int16Array): void {
    let sum = 0;
    for (let index = 0; index < frame.length; index++) sum += frame[index]! * frame[index]!;
    if (this.powers.push(sum / frame.length) > KEPT_FRAMES) this.powers.shift();
  }

  /** How far the last second stands above the quiet moments around it. */
  get decibels(): number {
    const word = this.powers.slice(-WORD_FRAMES);
    const level = word.reduce((one, other) => one + other, 0) / WORD_FRAMES;
    const quietestFirst = this.powers.slice().sort((one, other) => one - other);
    const noise = quietestFirst[Math.floor(quietestFirst.length / 5)] ?? 0;
    return 10 * Math.log10(1 + level / Math.max(noise, LEAST_NOISE));
  }
}
