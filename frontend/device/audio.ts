import { assetUrl } from "../connection/build";
import type { SpeakerCommand } from "./audio-format";

/** A context that may start takes a moment to, and is not blocked meanwhile. */
const STARTING_MS = 700;

interface Listener {
  heard(frame: ArrayBuffer): void;
  drained(sound: string): void;
  changed(): void;
}

/** The audio thread: the microphone in, streamed speech out. */
export class AudioEngine {
  private readonly context = new AudioContext({ latencyHint: "interactive" });
  private readonly nodes: Promise<{ capture: AudioWorkletNode; output: AudioWorkletNode }>;
  private source: MediaStreamAudioSourceNode | null = null;
  private isStarting = false;

  constructor(private readonly listener: Listener) {
    const { context } = this;
    context.onstatechange = () => this.resume();
    this.nodes = context.audioWorklet.addModule(assetUrl("worklet.js")).then(() => {
      const mono = { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] };
      const capture = new AudioWorkletNode(context, "capture", mono as AudioWorkletNodeOptions);
      const output = new AudioWorkletNode(context, "output", mono as AudioWorkletNodeOptions);
      capture.port.onmessage = ({ data }) => listener.heard(data);
      output.port.onmessage = ({ data }) => listener.drained(data);
      // The capture node is silent, but Safari runs only what leads to the speaker.
      for (const node of [capture, output]) node.connect(context.destination);
      return { capture, output };
    });
    this.resume();
  }

  get isBlocked(): boolean {
    return this.context.state !== "running" && !this.isStarting;
  }

  resume(): void {
    if (this.context.state !== "running" && !this.isStarting) {
      this.isStarting = true;
      setTimeout(() => {
        this.isStarting = false;
        this.listener.changed();
      }, STARTING_MS);
    }
    this.context.resume().catch(() => {});
    this.listener.changed();
  }

  listenTo(stream: MediaStream | null): void {
    this.nodes.then(({ capture }) => {
      this.source?.disconnect();
      this.source = stream && this.context.createMediaStreamSource(stream);
      this.source?.connect(capture);
      // A page that captures may play sound without a touch.
      this.resume();
    });
  }

  command(command: SpeakerCommand): void {
    this.nodes.then(({ output }) => output.port.postMessage(command));
  }
}
