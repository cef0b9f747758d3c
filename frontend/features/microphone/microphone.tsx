import type { Feature, FeatureHost } from "../../connection/feature";
import type { Conversation, MicrophoneState, ServerMessage } from "../../generated/protocol";
import { type Words, withName } from "../../locale/words";
import type { AudioEngine } from "../audio/engine";
import { Capture } from "../capture";
import type { Sound } from "../sound/sound";
import { WakeWordListener } from "../wake-word/listener";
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

/** After the wake word, sound is sent unasked for this long at most. */
const UNASKED_MS = 2_000;

/** Streams the microphone while the server asks for it, and shows the conversation. */
export class Microphone implements Feature {
  readonly extensions = ["microphone", "conversation", "wake_word"];
  readonly capture = new Capture(() => this.followCapture());

  private isOn = false;
  private hasWakeTone = true;
  private hasReportedFailure = false;
  private hasReportedWakeWordFailure = false;
  /** Runs from the wake word until the server asks for sound. */
  private unaskedTimer = 0;
  private readonly uplink: Uplink;
  private readonly listener: WakeWordListener;
  private status: MicrophoneState | null = null;
  private conversation: Partial<Conversation> = {};

  constructor(
    private readonly host: FeatureHost,
    private readonly engine: AudioEngine,
    private readonly sound: Sound,
  ) {
    this.uplink = new Uplink(host);
    const heard = (frame: ArrayBuffer) => {
      if (this.isSending) this.uplink.sendAudio(frame);
    };
    engine.onHeard = heard;
    this.listener = new WakeWordListener(engine, {
      heard,
      woken: (clarity) => this.wake(clarity),
      changed: () => this.followFailures(),
    });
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

  /** Whether it can be used for a call, which needs no assistant. */
  get isLive(): boolean {
    return this.host.state.online && this.sound.isSpeaker && this.status?.muted === false;
  }

  private get isSending(): boolean {
    return Boolean(this.status?.streaming || this.unaskedTimer);
  }

  /** Says who listens for the wake word. */
  whoListens(words: Words): string | null {
    if (!this.isOn || !this.isHeard) return null;
    const otherwise = this.status?.lacks ? words.wakesByTap : words.wakesThere;
    const phrase = this.status?.wake_word?.phrase;
    if (!phrase) return otherwise;
    const { fault } = this.listener;
    if (!fault) return withName(words.wakesHere, phrase);
    return `${withName(words[fault], phrase)} ${otherwise}`;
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
      if (message.streaming || message.muted) this.stopSendingUnasked();
      this.followStatus();
    } else if (message.type === "call") {
      this.uplink.isHurried = message.state === "connected";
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
    this.hasReportedFailure = this.hasReportedWakeWordFailure = this.uplink.isHurried = false;
    this.stopSendingUnasked();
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
    this.followStatus();
  }

  private followStatus(): void {
    const canListen = this.capture.stream !== null && this.hindrance === null;
    this.listener.use((canListen && this.status?.wake_word?.url) || null);
    this.followSending();
    this.followFailures();
  }

  private followSending(): void {
    this.listener.pass(this.isSending);
    if (!this.isSending) this.uplink.dropAudio();
  }

  private wake(clarity: number): void {
    if (this.isHeard) {
      this.host.send({ type: "woken", clarity });
      clearTimeout(this.unaskedTimer);
      this.unaskedTimer = this.status?.streaming
        ? 0
        : setTimeout(() => this.stopSendingUnasked(), UNASKED_MS);
    }
    this.followSending();
  }

  private stopSendingUnasked(): void {
    clearTimeout(this.unaskedTimer);
    this.unaskedTimer = 0;
    this.followSending();
  }

  private followFailures(): void {
    const { online, phase } = this.host.state;
    if (online && phase === "paired") this.reportFailures();
    this.host.redraw();
  }

  private reportFailures(): void {
    const failed = this.capture.hasFailed;
    if (failed !== this.hasReportedFailure) this.host.send({ type: "microphone", failed });
    this.hasReportedFailure = failed;
    const isDeaf = this.listener.fault !== null;
    if (isDeaf !== this.hasReportedWakeWordFailure)
      this.host.send({ type: "wake_word", failed: isDeaf });
    this.hasReportedWakeWordFailure = isDeaf;
  }
}
