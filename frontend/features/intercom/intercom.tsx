import type { Feature, FeatureHost } from "../../connection/feature";
import type { CallableRoom, CallEnding, CallState, ServerMessage } from "../../generated/protocol";
import { isConversing, isRinging, type State } from "../../store/state";
import type { AudioEngine } from "../audio/engine";
import { FRAME_TYPE } from "../frames";
import type { Microphone } from "../microphone/microphone";
import type { Sound } from "../sound/sound";
import { CallBar } from "./call-bar";
import { CallButton, RoomPicker } from "./room-picker";
import { Tones } from "./tones";

/** A little longer than the server waits, so that its reason comes first. */
const SILENT_LINK_MS = 7_000;
const STALE_PICTURE_MS = 3_000;
/** A microphone that opens by itself is announced, whatever the volume. */
const LEAST_ANNOUNCING_LEVEL = 0.5;

interface Devices {
  engine: AudioEngine;
  sound: Sound;
  microphone: Microphone;
}

/** Calls between rooms. The server decides all; this shows it, and plays the other side. */
export class Intercom implements Feature {
  readonly extensions = ["intercom"];

  private rooms: CallableRoom[] = [];
  private isPicking = false;
  private call: CallState | null = null;
  private picture: string | null = null;
  private linkTimer = 0;
  private pictureTimer = 0;
  private readonly tones: Tones;

  constructor(
    private readonly host: FeatureHost,
    private readonly devices: Devices,
  ) {
    this.tones = new Tones(devices.engine);
  }

  get needsLight(): boolean {
    return this.isInCall;
  }

  private get isInCall(): boolean {
    return this.call !== null && this.call.state !== "ended";
  }

  private get canCall(): boolean {
    const { microphone } = this.devices;
    const hasMicrophone = microphone.capture.stream !== null && microphone.isLive;
    return hasMicrophone && this.rooms.length > 0 && !this.isInCall;
  }

  receive(message: ServerMessage): void {
    if (message.type === "rooms") {
      this.rooms = message.rooms;
      this.host.redraw();
    } else if (message.type === "call") {
      this.enter(message);
    } else if (message.type === "show" && message.layout !== "idle" && !message.update) {
      this.isPicking = false;
    }
  }

  receiveFrame(frame: ArrayBuffer): void {
    if (this.call?.state !== "connected") return;
    const kind = new Uint8Array(frame)[0];
    if (kind === FRAME_TYPE.callSound) {
      this.devices.engine.playCall(frame.slice(1));
      this.watchTheLink();
    } else if (kind === FRAME_TYPE.callPicture) {
      this.show(new Blob([frame.slice(1)], { type: "image/jpeg" }));
    }
  }

  disconnected(): void {
    this.isPicking = false;
    this.endHere("lost");
  }

  stateChanged(state: State): void {
    if (isRinging(state)) this.isPicking = false;
  }

  docked() {
    const { call } = this;
    return (
      <>
        {call && (
          <CallBar
            key={call.id}
            call={call}
            picture={this.picture}
            onAnswer={() => this.host.send({ type: "call", id: call.id, command: "answer" })}
            onHangUp={() => this.hangUp("hung_up")}
            onGone={() => this.forget(call)}
          />
        )}
        {this.canCall && <CallButton onPress={() => this.pick(true)} />}
      </>
    );
  }

  overlay() {
    const dial = (room: string) => {
      this.host.send({ type: "dial", room });
      this.pick(false);
    };
    const isShown = this.isPicking && this.canCall;
    return isShown && <RoomPicker rooms={this.rooms} dial={dial} close={() => this.pick(false)} />;
  }

  private enter(call: CallState): void {
    // It has ended here already, and this was on its way.
    if (call.id === this.call?.id && !this.isInCall) return;
    const least =
      this.call?.answers_itself && call.state === "connected" ? LEAST_ANNOUNCING_LEVEL : 0;
    const isHushed = () => call.state === "ringing" && isConversing(this.host.state);
    this.tones.follow(call.state, () =>
      isHushed() ? 0 : Math.max(this.devices.sound.level, least),
    );
    this.call = call;
    this.isPicking = false;
    clearTimeout(this.linkTimer);
    if (call.state === "connected") this.watchTheLink();
    this.show(null);
  }

  /** It does not wait for the server, which may be out of reach. */
  private hangUp(reason: CallEnding): void {
    if (this.call) this.host.send({ type: "call", id: this.call.id, command: "hang_up" });
    this.endHere(reason);
  }

  private endHere(reason: CallEnding): void {
    if (this.call && this.isInCall) this.enter({ ...this.call, state: "ended", reason });
  }

  private forget(call: CallState): void {
    if (this.call === call) this.call = null;
    this.host.redraw();
  }

  private watchTheLink(): void {
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => this.hangUp("lost"), SILENT_LINK_MS);
  }

  private show(picture: Blob | null): void {
    if (this.picture) URL.revokeObjectURL(this.picture);
    this.picture = picture && URL.createObjectURL(picture);
    clearTimeout(this.pictureTimer);
    if (picture) this.pictureTimer = setTimeout(() => this.show(null), STALE_PICTURE_MS);
    this.host.redraw();
  }

  private pick(isPicking: boolean): void {
    this.isPicking = isPicking;
    this.host.redraw();
  }
}
