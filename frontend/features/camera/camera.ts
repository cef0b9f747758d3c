import type { Feature, FeatureHost } from "../../connection/feature";
import type { ServerMessage } from "../../generated/protocol";
import { Capture } from "../capture";
import { isLinkFree } from "../frames";
import { sendSnapshots } from "./snapshots";

export type CameraSide = "off" | "front" | "back";

const FACING = { front: "user", back: "environment" };

/** Offers the device's own camera to Home Assistant, as snapshots. */
export class Camera implements Feature {
  readonly capture = new Capture(() => this.followCapture());

  private side: CameraSide = "off";
  private stopSnapshots = () => {};

  constructor(private readonly host: FeatureHost) {}

  get capabilities(): string[] {
    return this.side === "off" ? [] : ["video.input", "camera.snapshot"];
  }

  choose(side: CameraSide, startsNow: boolean): void {
    this.side = side;
    const video = side !== "off" && { facingMode: FACING[side], width: 1280 };
    this.capture.choose(video ? { video } : null, startsNow);
  }

  receive(message: ServerMessage): void {
    this.capture.receive(message);
  }

  private followCapture(): void {
    const { host } = this;
    const { stream } = this.capture;
    const isPaired = () => host.state.online && host.state.phase === "paired";
    this.stopSnapshots();
    if (stream) {
      this.stopSnapshots = sendSnapshots(
        stream,
        () => isPaired() && isLinkFree(host),
        (frame) => isPaired() && this.capture.stream === stream && host.send(frame),
      );
    }
    host.redraw();
  }
}
