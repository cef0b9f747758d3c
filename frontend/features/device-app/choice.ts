import { load, save } from "../../connection/storage";
import type { CameraSide } from "../camera/camera";

export interface DeviceChoice {
  microphone: boolean;
  speaker: boolean;
  camera: CameraSide;
}

const VERSION = 1;

export const FIRST_CHOICE: DeviceChoice = { microphone: true, speaker: true, camera: "off" };

export const CAN_CAPTURE = Boolean(navigator.mediaDevices?.getUserMedia);
/** Over HTTP, Chromium has the node but no way to load a worklet. */
export const CAN_STREAM_AUDIO = isSecureContext && typeof AudioWorkletNode !== "undefined";

export function loadChoice(): DeviceChoice | null {
  return JSON.parse(load("choice") ?? "null");
}

export function saveChoice(choice: DeviceChoice): void {
  save("choice", JSON.stringify({ ...choice, version: VERSION }));
}

/** Leave out what this browser cannot do at this address. */
export function possible(choice: DeviceChoice): DeviceChoice {
  return {
    microphone: choice.microphone && CAN_CAPTURE && CAN_STREAM_AUDIO,
    speaker: choice.speaker,
    camera: CAN_CAPTURE ? choice.camera : "off",
  };
}
