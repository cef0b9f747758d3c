import type { Feature, FeatureHost } from "../../connection/feature";
import type { Conversation, MicrophoneState, ServerMessage } from "../../generated/protocol";
import type { AudioEngine } from "../audio/engine";
import { Capture } from "../capture";
import type { Sound } from "../sound/sound";
import { Captions } from "./captions";
import { TalkButton } from "./talk-button";
import { Uplink } from "./uplink";

interface MicrophoneChoice {
  microphone: boolean;
  wakeTone: boolean;
  noiseSuppression: boolean;
}

/** The words that say why speaking to it is of no use. */
export type Hindrance = "muted" | "needsSpeaker" | "needsSpeechToText";

/** Streams the microphone while the server asks for it, and shows the conversation. */
export class Microphone implements Feature {
  readonly extensions = ["microphone", "conversation"];
  readonly capture = new Capture(() => this.followCapture());

  private isOn = false;
  private hasWakeTone = true;
  private hasReportedFailure = false;
  private status: MicrophoneState | null = null;
  private conversation: Partial<Conversation> = {};

  constructor(
    private readonly host: FeatureHost,
    private readonly engine: AudioEngine,
    private readonly sound: Sound,
  ) {
    const uplink = new Uplink(host);
    engine.onHeard = (frame) => {
      if (this.status?.streaming) uplink.sendAudio(frame);
      else uplink.dropAudio();
    };
  }

  get capabilities(): string[] {
    return this.isOn ? ["audio.input"] : [];
  }

  get hindrance(): Hindrance | null {
    if (!this.sound.isSpeaker) return "needsSpeaker";
    if (this.status?.muted) return "muted";
    return this.status?.lacks === "speech_to_text" ? "needsSpeechToText" : null;
  }

  get isHeard(): boolean {
    return this.host.state.online && this.status !== null && this.hindrance === null;
  }

  choose({ microphone, wakeTone, noiseSuppression }: MicrophoneChoice, startsNow: boolean): void {
    this.isOn = microphone;
    this.hasWakeTone = wakeTone;
    const audio = { echoCancellation: true, noiseSuppression, autoGainControl: true };
    this.capture.choose(microphone ? { audio } : null, startsNow);
  }

  receive(message: ServerMessage): void {
    this.capture.receive(message);
    if (message.type === "microphone") {
      this.status = message;
      this.reportFailure();
      this.host.redraw();
    } else if (message.type === "conversation" && message.woken) {
      if (this.hasWakeTone) this.engine.playTone(this.sound.level);
    } else if (message.type === "conversation") {
      const isNew = message.heard === "";
      this.conversation = isNew ? message : { ...this.conversation, ...message };
      this.host.redraw();
    }
  }

  /** A mute holds while it is offline too. */
  disconnected(): void {
    this.status &&= { ...this.status, streaming: false };
    this.hasReportedFailure = false;
  }

  docked() {
    const canTalk = this.capture.stream !== null && this.isHeard;
    const talk = () => this.host.send({ type: "voice", command: "talk" });
    return (
      <>
        <Captions conversation={this.conversation} />
        {canTalk && <TalkButton onPress={talk} />}
      </>
    );
  }

  private followCapture(): void {
    const { stream } = this.capture;
    this.engine.listenTo(stream);
    // A page that captures may play, so a timer that was refused a moment ago can ring now.
    if (stream) this.sound.unblock();
    this.reportFailure();
    this.host.redraw();
  }

  private reportFailure(): void {
    const { online, phase } = this.host.state;
    const failed = this.capture.hasFailed;
    if (!online || phase !== "paired" || failed === this.hasReportedFailure) return;
    this.hasReportedFailure = failed;
    this.host.send({ type: "microphone", failed });
  }
}
