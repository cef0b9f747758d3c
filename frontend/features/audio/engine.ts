import { assetUrl } from "../../connection/build";
import type { SpeakerCommand } from "./format";

/** A context that may start takes a moment to, and is not blocked meanwhile. */
const STARTING_MS = 700;
const GESTURES = ["click", "touchend", "keydown"];
const TONE_HZ = 880;
const TONE_S = 0.14;
const TONE_PEAK = 0.3;

/** The audio thread, which microphone, streamed speech and calls share. It does nothing until enabled. */
export class AudioEngine {
  onHeard: (frame: ArrayBuffer) => void = () => {};
  onDrained: (sound: string) => void = () => {};

  private context?: AudioContext;
  private nodes?: Promise<Record<"capture" | "output" | "call", AudioWorkletNode>>;
  private source: MediaStreamAudioSourceNode | null = null;
  private isWanted = false;
  private isStarting = false;

  constructor(private readonly changed: () => void) {
    for (const type of GESTURES) addEventListener(type, () => this.resume(), true);
  }

  get isCreated(): boolean {
    return this.context !== undefined;
  }

  get isBlocked(): boolean {
    return this.isWanted && this.context?.state !== "running" && !this.isStarting;
  }

  /** Once created, the thread stays, because a new one might need another touch. */
  setWanted(isWanted: boolean): void {
    this.isWanted = isWanted;
    if (isWanted && !this.context) this.create();
  }

  listenTo(stream: MediaStream | null): void {
    this.nodes?.then(({ capture }) => {
      this.source?.disconnect();
      this.source = stream && (capture.context as AudioContext).createMediaStreamSource(stream);
      this.source?.connect(capture);
      // A page that captures may play sound without a touch.
      this.resume();
    });
  }

  /** Send what is heard there instead of to `onHeard`, or with null no longer. */
  divertTo(port: MessagePort | null): void {
    this.nodes?.then(({ capture }) => capture.port.postMessage(port, port ? [port] : []));
  }

  playCall(pcm: ArrayBuffer): void {
    this.nodes?.then(({ call }) => call.port.postMessage({ pcm }, [pcm]));
  }

  command(command: SpeakerCommand): void {
    this.nodes?.then(({ output }) => output.port.postMessage(command));
  }

  /** Short and soft, because the microphone is open meanwhile. */
  playTone(level: number, hertz = TONE_HZ, delaySeconds = 0): void {
    const { context } = this;
    if (context?.state !== "running") return;
    const start = context.currentTime + delaySeconds;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.frequency.value = hertz;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(TONE_PEAK * level, start + TONE_S / 10);
    envelope.gain.linearRampToValueAtTime(0, start + TONE_S);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + TONE_S);
  }

  private create(): void {
    const context = new AudioContext({ latencyHint: "interactive" });
    this.context = context;
    context.onstatechange = () => this.resume();
    this.nodes = context.audioWorklet.addModule(assetUrl("worklet.js")).then(() => {
      const mono = { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] };
      const capture = new AudioWorkletNode(context, "capture", mono as AudioWorkletNodeOptions);
      const output = new AudioWorkletNode(context, "output", mono as AudioWorkletNodeOptions);
      const call = new AudioWorkletNode(context, "call", mono as AudioWorkletNodeOptions);
      capture.port.onmessage = ({ data }) => this.onHeard(data);
      output.port.onmessage = ({ data }) => this.onDrained(data);
      // The capture node is silent, but Safari runs only what leads to the speaker.
      for (const node of [capture, output, call]) node.connect(context.destination);
      return { capture, output, call };
    });
    this.resume();
  }

  private resume(): void {
    if (!this.context) return;
    if (this.context.state !== "running" && !this.isStarting) {
      this.isStarting = true;
      setTimeout(() => {
        this.isStarting = false;
        this.changed();
      }, STARTING_MS);
    }
    this.context.resume().catch(() => {});
    this.changed();
  }
}
