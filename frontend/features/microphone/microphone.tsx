import type { Feature, FeatureHost } from "../../connection/feature";
import type { Conversation, MicrophoneState, ServerMessage } from "../../generated/protocol";
import type { AudioEngine } from "../audio/engine";
import { Capture } from "../capture";
import type { Sound } from "../sound/sound";
import { Captions } from "./captions";
import { TalkButton } from "./talk-button";
import { Uplink } from "./uplink";

const AUDIO = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };

/** Streams the microphone while the server asks for it, and shows the conversation. */
export class Microphone implements Feature {
  readonly extensions = ["microphone", "conversation"];
  readonly capture = new Capture(() => this.followCapture());

  private isOn = false;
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

  get isMuted(): boolean {
    return this.status?.muted ?? false;
  }

  choose(isOn: boolean, startsNow: boolean): void {
    this.isOn = isOn;
    this.capture.choose(isOn ? { audio: AUDIO } : null, startsNow);
  }

  receive(message: ServerMessage): void {
    this.capture.receive(message);
    if (message.type === "microphone") {
      this.status = message;
      this.host.redraw();
    } else if (message.type === "conversation") {
      const isNew = message.heard === "";
      this.conversation = isNew ? message : { ...this.conversation, ...message };
      this.host.redraw();
    }
  }

  disconnected(): void {
    this.status = null;
  }

  docked() {
    // A conversation needs a speaker for its answer.
    const canTalk = this.isOn && this.sound.isSpeaker && this.status?.muted === false;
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
    this.host.redraw();
  }
}
