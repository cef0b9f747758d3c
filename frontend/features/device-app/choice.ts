import { load, save } from "../../connection/storage";
import type { CameraSide } from "../camera/camera";

export interface DeviceChoice {
  microphone: boolean;
  speaker: boolean;
  camera: CameraSide;
  motion: boolean;
  wakeTone: boolean;
  noiseSuppression: boolean;
}

const VERSION = 3;

export const FIRST_CHOICE: DeviceChoice = {
  microphone: true,
  speaker: true,
  camera: "off",
  motion: false,
  wakeTone: true,
  noiseSuppression: true,
};

export const CAN_CAPTURE = Boolean(navigator.mediaDevices?.getUserMedia);
/** Over HTTP, Chromium has the node but no way to load a worklet. */
export const CAN_STREAM_AUDIO = isSecureContext && typeof AudioWorkletNode !== "undefined";

/** An earlier version lacks some of the fields. */
export function loadChoice(): DeviceChoice | null {
  const saved = JSON.parse(load("choice") ?? "null");
  return saved && { ...FIRST_CHOICE, ...saved };
}

export function saveChoice(choice: DeviceChoice): void {
  save("choice", JSON.stringify({ ...choice, version: VERSION }));
}

/** Leave out what this browser cannot do at this address. */
export function possible(choice: DeviceChoice): DeviceChoice {
  return {
    ...choice,
    microphone: choice.microphone && CAN_CAPTURE && CAN_STREAM_AUDIO,
    camera: CAN_CAPTURE ? choice.camera : "off",
    motion: choice.motion && CAN_CAPTURE,
  };
}
