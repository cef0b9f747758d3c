import type { WakeWordLayer, WakeWordNetwork } from "../../generated/protocol";

const LOWEST = -128;
const HIGHEST = 127;

class Layer {
  private readonly reads: Int32Array;
  private readonly weights: Int8Array;
  private readonly inputs: Int8Array;

  constructor(private readonly layer: WakeWordLayer) {
    this.reads = Int32Array.from(layer.reads);
    this.weights = Int8Array.from(layer.weights);
    this.inputs = new Int8Array(layer.reads.length);
  }

  run(memory: Int8Array): void {
    const { weights, inputs } = this;
    const { biases, multipliers, divisors, zero, lowest, writes } = this.layer;
    const width = (weights.length / biases.length) | 0;
    gather(memory, this.reads, inputs);
    for (let output = 0; output < biases.length; output++) {
      const sum =
        biases[output]! + this.weigh(output * width, (output * width) % inputs.length, width);
      const value = Math.round(Math.round(sum * multipliers[output]!) / divisors[output]!) + zero;
      memory[writes + output] = Math.max(lowest, Math.min(value, HIGHEST));
    }
  }

  private weigh(firstWeight: number, firstInput: number, count: number): number {
    const { weights, inputs } = this;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      sum = (sum + Math.imul(weights[firstWeight + index]!, inputs[firstInput + index]!)) | 0;
    }
    return sum;
  }
}

/** Runs what the server has made of a model. `protocol/wake_word.py` describes it. */
export class Network {
  private readonly memory: Int8Array;
  private readonly layers: Layer[];
  private readonly carried: Int32Array;
  private readonly remembered: Int8Array;
  private filled = 0;

  constructor(private readonly network: WakeWordNetwork) {
    this.memory = Int8Array.from(network.memory);
    this.layers = network.layers.map((layer) => new Layer(layer));
    this.carried = Int32Array.from(network.carried);
    this.remembered = new Int8Array(network.carried.length);
  }

  /** The probability that the word has just ended, or null if it needs more frames for a step. */
  next(features: Float64Array): number | null {
    const { memory, network } = this;
    for (let band = 0; band < features.length; band++) {
      const value = Math.round(features[band]! / network.input_scale) + network.input_zero;
      memory[network.input + this.filled++] = Math.max(LOWEST, Math.min(value, HIGHEST));
    }
    if (this.filled < network.input_length) return null;
    this.filled = 0;
    for (const layer of this.layers) layer.run(memory);
    const probability = network.probabilities[memory[network.score]! - LOWEST]!;
    gather(memory, this.carried, this.remembered);
    memory.set(this.remembered);
    return probability;
  }
}

function gather(memory: Int8Array, addresses: Int32Array, values: Int8Array): void {
  for (let index = 0; index < addresses.length; index++) values[index] = memory[addresses[index]!]!;
}
