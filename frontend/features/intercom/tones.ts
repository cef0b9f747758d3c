import type { CallState } from "../../generated/protocol";
import type { AudioEngine } from "../audio/engine";

const NOTE_S = 0.16;
const REPEAT_MS = 2_000;
/** The notes of each state, in hertz. */
const TUNES: Record<CallState["state"], number[]> = {
  calling: [440, 440],
  ringing: [784, 988, 1175, 784, 988, 1175],
  connected: [659, 988],
  ended: [659, 494],
};

/** What a call sounds like, besides the voices. */
export class Tones {
  private timer = 0;

  constructor(private readonly engine: AudioEngine) {}

  /** `level` is asked anew each time that a tune repeats. */
  follow(state: CallState["state"], level: () => number): void {
    clearInterval(this.timer);
    const play = () => {
      TUNES[state].forEach((hertz, index) => {
        this.engine.playTone(level(), hertz, index * NOTE_S);
      });
    };
    play();
    if (state === "calling" || state === "ringing") this.timer = setInterval(play, REPEAT_MS);
  }
}
