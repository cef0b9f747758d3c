import type { Feature, FeatureHost } from "../../connection/feature";
import type { Battery, SensorsReport, ServerMessage } from "../../generated/protocol";
import type { KioskApp } from "../kiosk/kiosk-app";
import { browserBattery } from "./browser-battery";

const ASK_APP_MS = 30_000;
const MOTION_MS = 5_000;

/** Tells Home Assistant of the battery and of motion, as far as the device has them. */
export class Sensors implements Feature {
  private readonly readBattery: () => Promise<Battery | null | undefined>;
  private battery: Battery | null = null;
  private appSensesMotion = false;
  private cameraSensesMotion = false;
  private reported = "";
  private movedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly host: FeatureHost,
    private readonly app: KioskApp | undefined,
  ) {
    this.readBattery = app ? app.battery : browserBattery(() => this.report());
    if (app) setInterval(() => this.report(), ASK_APP_MS);
  }

  receive({ type }: ServerMessage): void {
    if (type !== "ready") return;
    this.reported = "";
    this.movedAt = Number.NEGATIVE_INFINITY;
    this.report();
  }

  useCamera(sensesMotion: boolean): void {
    this.cameraSensesMotion = sensesMotion;
    this.report();
  }

  noteMotion(): void {
    if (!this.isPaired || performance.now() - this.movedAt < MOTION_MS) return;
    this.movedAt = performance.now();
    this.host.send({ type: "motion" });
  }

  /** Only once all is known: what a report leaves out loses its entity. */
  report(): void {
    Promise.all([this.readBattery(), this.app?.sensesMotion()]).then(([battery, sensesMotion]) => {
      if (battery !== undefined) this.battery = battery;
      // An app pauses its detection whenever something else has the camera.
      this.appSensesMotion ||= Boolean(sensesMotion);
      const report: SensorsReport = {
        type: "sensors",
        motion: this.appSensesMotion || this.cameraSensesMotion,
        ...(this.battery && { battery: this.battery }),
      };
      if (!this.isPaired || JSON.stringify(report) === this.reported) return;
      this.reported = JSON.stringify(report);
      this.host.send(report);
    });
  }

  private get isPaired(): boolean {
    return this.host.state.online && this.host.state.phase === "paired";
  }
}
