import type { FeatureHost } from "../../connection/feature";
import { isLinkFree } from "../frames";

/** Half a second. */
const MOST_HELD_FRAMES = 25;
/** Waking up costs Home Assistant more than the audio does, so frames go out together. */
const FRAMES_AT_ONCE = 3;

/** A socket cannot take back what it was given, so on a slow link audio waits here instead. */
export class Uplink {
  /** In a call, someone waits for each frame. */
  isHurried = false;
  private held: ArrayBuffer[] = [];

  constructor(private readonly link: Pick<FeatureHost, "send" | "unsentBytes">) {}

  /** The oldest audio gives way to the newest. */
  sendAudio(frame: ArrayBuffer): void {
    this.held = [...this.held, frame].slice(-MOST_HELD_FRAMES);
    const isDue = this.isHurried || this.held.length >= FRAMES_AT_ONCE;
    if (!isDue || !isLinkFree(this.link)) return;
    for (const one of this.held.splice(0)) this.link.send(one);
  }

  dropAudio(): void {
    this.held = [];
  }
}
