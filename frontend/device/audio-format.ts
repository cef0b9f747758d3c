export const WIRE_RATE = 16_000;
export const FRAME_SAMPLES = 320;

/** The first byte of a binary message. */
export const FRAME_TYPE = { microphone: 0x01, camera: 0x02, speaker: 0x11 };

export type SpeakerCommand = { pcm: ArrayBuffer } | { drain: string } | "flush";
