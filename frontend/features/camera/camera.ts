import type { Feature, FeatureHost } from "../../connection/feature";
import type { ServerMessage } from "../../generated/protocol";
import { Capture } from "../capture";
import { isLinkFree } from "../frames";
import type { Sensors } from "../sensors/sensors";
import { MotionWatch } from "./motion-watch";
import { sendSnapshots } from "./snapshots";

export type CameraSide = "off" | "front" | "back";

interface CameraChoice {
  camera: CameraSide;
  motion: boolean;
}

const FACING = { front: "user", back: "environment" };
/** All that motion needs, and far less work. */
const FOR_MOTION_ALONE = { facingMode: FACING.front, width: 320, frameRate: 10 };

/** The device's own camera: snapshots for Home Assistant, a motion sensor, or both. */
export class Camera implements Feature {
  readonly capture = new Capture(() => this.followCapture());

  private choice: CameraChoice = { camera: "off", motion: false };
  private readonly video = document.createElement("video");
  private stopSnapshots = () => {};
  private watch: MotionWatch | undefined;

  constructor(
    private readonly host: FeatureHost,
    private readonly sensors: Sensors,
  ) {
    this.video.muted = this.video.playsInline = true;
  }

  get capabilities(): string[] {
    return this.choice.camera === "off" ? [] : ["video.input", "camera.snapshot"];
  }

  choose({ camera, motion }: CameraChoice, startsNow: boolean): void {
    this.choice = { camera, motion };
    const video =
      camera === "off" ? motion && FOR_MOTION_ALONE : { facingMode: FACING[camera], width: 1280 };
    this.capture.choose(video ? { video } : null, startsNow);
    this.sensors.useCamera(motion);
    this.followMotionChoice();
  }

  receive(message: ServerMessage): void {
    this.capture.receive(message);
    if (message.type === "appearance") this.watch?.settle();
  }

  private followCapture(): void {
    const { host, video } = this;
    const { stream } = this.capture;
    const isPaired = () => host.state.online && host.state.phase === "paired";
    this.stopSnapshots();
    video.srcObject = stream;
    if (stream) video.play().catch(() => {});
    if (stream && this.choice.camera !== "off") {
      this.stopSnapshots = sendSnapshots(
        video,
        stream,
        () => isPaired() && isLinkFree(host),
        (frame) => isPaired() && this.capture.stream === stream && host.send(frame),
      );
    }
    this.followMotionChoice();
    host.redraw();
  }

  private followMotionChoice(): void {
    this.watch?.stop();
    const isWatching = this.choice.motion && this.capture.stream;
    const moved = () => this.sensors.noteMotion();
    this.watch = isWatching ? new MotionWatch(this.video, moved) : undefined;
  }
}
