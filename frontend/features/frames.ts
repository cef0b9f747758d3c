/** The first byte of a binary message. */
export const FRAME_TYPE = {
  microphone: 0x01,
  snapshot: 0x02,
  speaker: 0x11,
  callPicture: 0x12,
  callSound: 0x13,
};

/** What a healthy link has waiting: a few frames of audio. */
const BUSY_BYTES = 4096;

export function isLinkFree(link: { readonly unsentBytes: number }): boolean {
  return link.unsentBytes < BUSY_BYTES;
}
