import type { Feature, FeatureHost } from "../../connection/feature";
import type { ServerMessage } from "../../generated/protocol";
import type { AudioEngine } from "../audio/engine";
import { FRAME_TYPE } from "../frames";

/** Plays speech that comes over the socket, while it is still being made. */
export class StreamedSpeech implements Feature {
  private playing: string | null = null;

  constructor(
    private readonly host: FeatureHost,
    private readonly engine: AudioEngine,
  ) {
    engine.onDrained = (sound) => host.send({ type: "playback", sound, state: "ended" });
  }

  get extensions(): string[] {
    return this.engine.isCreated ? ["stream"] : [];
  }

  get isSoundBlocked(): boolean {
    return this.engine.isBlocked;
  }

  receive(message: ServerMessage): void {
    if (message.type === "stream") {
      const state = this.engine.isBlocked ? "blocked" : "playing";
      this.playing = state === "playing" ? message.sound : null;
      this.host.send({ type: "playback", sound: message.sound, state });
    } else if (message.type === "drain" && message.sound === this.playing) {
      this.engine.command({ drain: message.sound });
    } else if (message.type === "stop" && message.sound === this.playing) {
      this.stop();
    }
  }

  receiveFrame(frame: ArrayBuffer): void {
    if (this.playing && new Uint8Array(frame)[0] === FRAME_TYPE.speaker) {
      this.engine.command({ pcm: frame.slice(1) });
    }
  }

  disconnected(): void {
    this.stop();
  }

  private stop(): void {
    this.playing = null;
    this.engine.command("flush");
  }
}
