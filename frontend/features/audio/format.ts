export const WIRE_RATE = 16_000;
export const FRAME_SAMPLES = 320;

export type SpeakerCommand = { pcm: ArrayBuffer } | { drain: string } | "flush";
