import type { Conversation, MicrophoneState, ServerMessage } from "../connection/messages";
import type { Extension, Session } from "../connection/session";
import { load } from "../connection/storage";
import { AudioEngine } from "./audio";
import { FRAME_TYPE } from "./audio-format";
import { Capture } from "./capture";
import { CAN_STREAM_AUDIO, type DeviceChoice, possible } from "./choice";
import { sendSnapshots } from "./snapshots";
import { Uplink } from "./uplink";

const MICROPHONE = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
const FACING = { front: "user", back: "environment" };
/** After these, this tab is no display, and has no business with microphone or camera. */
const ENDS = /^(replaced|unknown_token)$/;

/** Microphone, speaker and camera, as an extension of a display's session. */
export class Device implements Extension {
  choice: DeviceChoice | null = null;
  microphoneState: MicrophoneState | null = null;
  conversation: Conversation = {};
  readonly microphone = new Capture(() => this.followMicrophone());
  readonly camera = new Capture(() => this.followCamera());

  private readonly uplink: Uplink;
  private engine: AudioEngine | null = null;
  private isCapturing = false;
  private streamed: string | null = null;
  private stopSnapshots = () => {};

  constructor(private readonly session: Session) {
    this.uplink = new Uplink(session.socket);
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, () => this.engine?.resume(), true);
    }
  }

  get capabilities(): string[] {
    const { microphone, speaker, camera = "off" } = this.choice ?? {};
    return [
      ...(microphone ? ["audio.input"] : []),
      ...(speaker ? ["audio.output"] : []),
      ...(camera === "off" ? [] : ["video.input", "camera.snapshot"]),
    ];
  }

  get extensions(): string[] {
    return ["microphone", "conversation", ...(this.engine ? ["stream"] : [])];
  }

  get isSoundBlocked(): boolean {
    return Boolean((this.choice?.microphone || this.choice?.speaker) && this.engine?.isBlocked);
  }

  /** `isAsked`: a person has just chosen, so the browser's question for permission comes now. */
  start(wanted: DeviceChoice, isAsked: boolean): void {
    const choice = possible(wanted);
    this.choice = choice;
    if (CAN_STREAM_AUDIO && (choice.microphone || choice.speaker)) {
      this.engine ??= new AudioEngine({
        heard: (frame) => this.sendAudio(frame),
        drained: (sound) => this.session.send({ type: "playback", sound, state: "ended" }),
        changed: this.session.changed,
      });
    }
    this.capture(isAsked || load("token") !== null);
    this.session.register();
  }

  /** For a touch, which some browsers need before they will ask for permission. */
  retry(): void {
    this.microphone.recover();
    this.camera.recover();
  }

  receive(message: ServerMessage): void {
    if (message.type === "ready") {
      if (!this.isCapturing) this.capture(true);
    } else if (message.type === "error" && ENDS.test(message.code)) {
      this.capture(false);
    } else if (message.type === "microphone") {
      this.microphoneState = message;
    } else if (message.type === "conversation") {
      this.conversation = message.heard === "" ? message : { ...this.conversation, ...message };
    } else if (message.type === "stream") {
      const state = this.isSoundBlocked ? "blocked" : "playing";
      this.streamed = state === "playing" ? message.sound : null;
      this.session.send({ type: "playback", sound: message.sound, state });
    } else if (message.type === "drain" && message.sound === this.streamed) {
      this.engine?.command({ drain: message.sound });
    } else if (message.type === "stop" && message.sound === this.streamed) {
      this.stopStream();
    }
  }

  receiveFrame(frame: ArrayBuffer): void {
    if (this.streamed && new Uint8Array(frame)[0] === FRAME_TYPE.speaker) {
      this.engine?.command({ pcm: frame.slice(1) });
    }
  }

  disconnected(): void {
    this.microphoneState = null;
    this.stopStream();
  }

  private capture(isWanted: boolean): void {
    this.isCapturing = isWanted;
    const { microphone, camera = "off" } = (isWanted && this.choice) || {};
    this.microphone.use(microphone ? { audio: MICROPHONE } : null);
    const video = camera !== "off" && { facingMode: FACING[camera], width: 1280 };
    this.camera.use(video ? { video } : null);
  }

  private stopStream(): void {
    this.streamed = null;
    this.engine?.command("flush");
  }

  private sendAudio(frame: ArrayBuffer): void {
    if (this.microphoneState?.streaming) this.uplink.sendAudio(frame);
    else this.uplink.dropAudio();
  }

  private followMicrophone(): void {
    this.engine?.listenTo(this.microphone.stream);
    // A page that captures may play, so a timer that was refused a moment ago can ring now.
    if (this.microphone.stream) this.session.player.unblock();
    this.session.changed();
  }

  private followCamera(): void {
    const { session } = this;
    const { stream } = this.camera;
    const isPaired = () => session.online && session.phase === "paired";
    this.stopSnapshots();
    if (stream) {
      this.stopSnapshots = sendSnapshots(
        stream,
        () => isPaired() && this.uplink.isFree,
        (frame) => isPaired() && this.camera.stream === stream && session.socket.send(frame),
      );
    }
    session.changed();
  }
}
