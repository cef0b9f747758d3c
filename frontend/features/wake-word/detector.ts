import type { WakeWordProgram } from "../../generated/protocol";
import { Features, STEP_SAMPLES } from "./features";
import { Network } from "./network";

/** One second. A word stays probable for a while, and must count once. */
const DEAF_STEPS = 100;

export class Detector {
  private readonly features = new Features();
  private readonly network: Network;
  private readonly recent: number[] = [];
  private deafSteps = 0;

  constructor(private readonly program: WakeWordProgram) {
    this.network = new Network(program.network);
  }

  /** Takes a multiple of 10 ms, and says whether the wake word has ended in it. */
  hears(samples: Int16Array): boolean {
    let isHeard = false;
    for (let start = 0; start < samples.length; start += STEP_SAMPLES) {
      const isLikely = this.isLikelyAfter(samples.subarray(start, start + STEP_SAMPLES));
      if (isLikely && !this.deafSteps) isHeard = true;
      this.deafSteps = isLikely ? DEAF_STEPS : Math.max(this.deafSteps - 1, 0);
    }
    return isHeard;
  }

  private isLikelyAfter(step: Int16Array): boolean {
    const { recent, program } = this;
    const features = this.features.next(step);
    const probability = features && this.network.next(features);
    if (probability === null) return false;
    if (recent.push(probability) > program.window) recent.shift();
    const sum = recent.reduce((one, other) => one + other);
    return recent.length === program.window && sum / program.window > program.cutoff;
  }
}
