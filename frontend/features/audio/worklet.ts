// Runs on the audio thread.
import { FRAME_TYPE } from "../frames";
import { FRAME_SAMPLES, type SpeakerCommand, WIRE_RATE } from "./format";
import { JitterBuffer } from "./jitter-buffer";
import { Resampler } from "./resampler";

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

function newFrame(): DataView {
  const frame = new DataView(new ArrayBuffer(1 + 2 * FRAME_SAMPLES));
  frame.setUint8(0, FRAME_TYPE.microphone);
  return frame;
}

class MicrophoneProcessor extends AudioWorkletProcessor {
  private readonly resampler = new Resampler(sampleRate, WIRE_RATE);
  private frame = newFrame();
  private filled = 0;
  private sink = this.port;
  /** A worker that is in no hurry asks for more, as waking it costs as much as its work. */
  private framesAtOnce = 1;
  private readonly ready: ArrayBufferLike[] = [];

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<MessagePort | null>) => {
      this.sink = data ?? this.port;
      this.framesAtOnce = 1;
      if (!data) return;
      data.onmessage = (event: MessageEvent<number>) => {
        this.framesAtOnce = event.data;
      };
    };
  }

  process([input]: Float32Array[][]): boolean {
    if (input?.[0]) this.resampler.process(input[0], this.collect);
    return true;
  }

  private readonly collect = (sample: number) => {
    const clipped = Math.max(-1, Math.min(sample, 1));
    this.frame.setInt16(1 + 2 * this.filled, Math.round(clipped * 32767), true);
    if (++this.filled < FRAME_SAMPLES) return;
    if (this.ready.push(this.frame.buffer) >= this.framesAtOnce) {
      for (const frame of this.ready.splice(0)) this.sink.postMessage(frame, [frame]);
    }
    this.frame = newFrame();
    this.filled = 0;
  };
}

class Output extends AudioWorkletProcessor {
  protected readonly buffer = new JitterBuffer(sampleRate);
  private readonly resampler = new Resampler(WIRE_RATE, sampleRate);
  private draining = "";

  constructor() {
    super();
    const keep = (sample: number) => this.buffer.push(sample);
    // Silence pushes the last samples out of the filter.
    const tail = new Float32Array(FRAME_SAMPLES / 4);
    this.port.onmessage = ({ data }: MessageEvent<SpeakerCommand>) => {
      if (data === "flush") {
        this.resampler.process(tail, () => {});
        this.buffer.flush();
      } else if ("drain" in data) {
        this.resampler.process(tail, keep);
        this.draining = data.drain;
        this.buffer.drain();
      } else {
        const samples = Float32Array.from(new Int16Array(data.pcm), (value) => value / 32768);
        this.resampler.process(samples, keep);
      }
    };
  }

  process(_: unknown, [output]: Float32Array[][]): boolean {
    if (output?.[0] && this.buffer.fill(output[0])) this.port.postMessage(this.draining);
    return true;
  }
}

/** In a call, sound that a stall has delayed is dropped, or all that follows would be late too. */
class CallOutput extends Output {
  protected override readonly buffer = new JitterBuffer(sampleRate, 0.16);
}

registerProcessor("capture", MicrophoneProcessor);
registerProcessor("output", Output);
registerProcessor("call", CallOutput);
