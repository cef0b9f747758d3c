import type { Feature, FeatureHost } from "../../connection/feature";
import { load } from "../../connection/storage";
import type { AudioEngine } from "../audio/engine";
import type { Camera } from "../camera/camera";
import type { Microphone } from "../microphone/microphone";
import type { Sound } from "../sound/sound";
import {
  CAN_STREAM_AUDIO,
  type DeviceChoice,
  FIRST_CHOICE,
  loadChoice,
  possible,
  saveChoice,
} from "./choice";
import { Corner } from "./corner";
import { Setup } from "./setup";
import { TapToStart } from "./tap-to-start";

interface Devices {
  engine: AudioEngine;
  sound: Sound;
  microphone: Microphone;
  camera: Camera;
}

/** Lets a person choose what this device is used as, and switches the other features to match. */
export class DeviceApp implements Feature {
  private saved = loadChoice();
  private isChoosing = this.saved === null;

  constructor(
    private readonly host: FeatureHost,
    private readonly devices: Devices,
  ) {}

  /** Connects with the saved choice, or else asks for one. */
  start(): void {
    if (this.saved) this.apply(this.saved, load("token") !== null);
    else this.host.redraw();
  }

  overlay() {
    const initial = this.saved ?? FIRST_CHOICE;
    return this.isChoosing && <Setup initial={initial} onStart={(choice) => this.choose(choice)} />;
  }

  docked() {
    const { microphone, camera } = this.devices;
    return (
      <>
        <TapToStart
          isShown={microphone.capture.hasFailed || camera.capture.hasFailed}
          onPress={() => this.retry()}
        />
        {this.saved && (
          <Corner
            hasMicrophone={microphone.capture.stream !== null}
            isMuted={microphone.isMuted}
            hasCamera={camera.capture.stream !== null}
            onGear={() => this.toggleSetup()}
          />
        )}
      </>
    );
  }

  private choose(choice: DeviceChoice): void {
    this.saved = choice;
    saveChoice(choice);
    this.isChoosing = false;
    // A person has just chosen, so the browser's question for permission comes now.
    this.apply(choice, true);
  }

  private apply(wanted: DeviceChoice, capturesNow: boolean): void {
    const { engine, sound, microphone, camera } = this.devices;
    const choice = possible(wanted);
    sound.isSpeaker = choice.speaker;
    engine.setWanted(CAN_STREAM_AUDIO && (choice.microphone || choice.speaker));
    microphone.choose(choice.microphone, capturesNow);
    camera.choose(choice.camera, capturesNow);
    this.host.connect();
  }

  /** For a touch, which some browsers need before they will ask for permission. */
  private retry(): void {
    this.devices.microphone.capture.recover();
    this.devices.camera.capture.recover();
  }

  private toggleSetup(): void {
    this.isChoosing = !this.isChoosing;
    this.host.redraw();
  }
}
