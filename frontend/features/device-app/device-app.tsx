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
    if (this.saved) this.connectWith(this.saved, load("token") !== null);
    else this.host.redraw();
  }

  overlay() {
    return (
      this.isChoosing && (
        <Setup
          initial={this.saved ?? FIRST_CHOICE}
          isRunning={this.saved !== null}
          whoListens={(words) => this.devices.microphone.whoListens(words)}
          onChange={(choice) => this.change(choice)}
          onDone={(choice) => this.finish(choice)}
        />
      )
    );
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
            isHeard={microphone.isHeard}
            hindrance={microphone.hindrance}
            hasCamera={camera.capture.stream !== null}
            isSetupOpen={this.isChoosing}
            onGear={() => this.toggleSetup()}
          />
        )}
      </>
    );
  }

  private finish(choice: DeviceChoice): void {
    this.isChoosing = false;
    if (!this.saved) {
      this.remember(choice);
      // A person has just chosen, so the browser's question for permission comes now.
      this.connectWith(choice, true);
    }
    this.host.redraw();
  }

  /** Once it runs, what looks chosen holds at once. The connection stays, and so does music. */
  private change(choice: DeviceChoice): void {
    if (!this.saved) return;
    const { engine, sound, microphone, camera } = this.devices;
    const couldStream = engine.isCreated;
    this.remember(choice);
    this.apply(choice, true);
    const { online, phase } = this.host.state;
    // Only `hello` can add an extension, or change what is about to be paired.
    if (engine.isCreated !== couldStream || !online || phase !== "paired") {
      this.host.connect();
    } else {
      const capabilities = [
        ...sound.capabilities,
        ...microphone.capabilities,
        ...camera.capabilities,
      ];
      this.host.send({ type: "devices", capabilities });
    }
  }

  private remember(choice: DeviceChoice): void {
    this.saved = choice;
    saveChoice(choice);
  }

  private connectWith(choice: DeviceChoice, capturesNow: boolean): void {
    this.apply(choice, capturesNow);
    this.host.connect();
  }

  private apply(wanted: DeviceChoice, capturesNow: boolean): void {
    const { engine, sound, microphone, camera } = this.devices;
    const choice = possible(wanted);
    sound.setSpeaker(choice.speaker);
    engine.setWanted(CAN_STREAM_AUDIO && (choice.microphone || choice.speaker));
    microphone.choose(choice, capturesNow);
    camera.choose(choice, capturesNow);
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
