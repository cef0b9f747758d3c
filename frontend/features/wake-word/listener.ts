import { assetUrl } from "../../connection/build";
import type { AudioEngine } from "../audio/engine";
import type { WorkerCommand, WorkerFault, WorkerReport } from "./messages";

/** A link may be back soon. A slow device may only have been busy, but that is rarer. */
const RETRY_MS = { notLoaded: 15_000, tooSlow: 30 * 60_000 };

interface Events {
  woken(clarity: number): void;
  heard(frame: ArrayBuffer): void;
  /** `fault` has changed. */
  changed(): void;
}

/** Keeps a worker listening. Meanwhile the microphone's sound goes there, and not to the page. */
export class WakeWordListener {
  fault: WorkerFault | null = null;

  private url: string | null = null;
  private worker: Worker | null = null;
  private passes = false;
  private retry = 0;

  constructor(
    private readonly engine: AudioEngine,
    private readonly events: Events,
  ) {}

  /** Listen with the model at this address, or with null not at all. */
  use(url: string | null): void {
    if (url === this.url) return;
    this.url = url;
    this.start();
  }

  /** Whether the page wants the sound. */
  pass(passes: boolean): void {
    if (passes === this.passes) return;
    this.passes = passes;
    this.tell({ passes });
  }

  private start(): void {
    this.stop();
    if (!this.url) {
      this.noteFault(null);
      return;
    }
    this.worker = new Worker(assetUrl("wake-word.js"));
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => this.fail("notLoaded");
    this.tell({ url: this.url });
  }

  private stop(): void {
    clearTimeout(this.retry);
    this.worker?.terminate();
    this.worker = null;
    this.engine.divertTo(null);
  }

  private receive(report: WorkerReport): void {
    if (report === "ready") {
      const { port1, port2 } = new MessageChannel();
      this.tell({ sound: port2 }, [port2]);
      this.tell({ passes: this.passes });
      this.engine.divertTo(port1);
      this.noteFault(null);
    } else if ("frame" in report) {
      this.events.heard(report.frame);
    } else if ("clarity" in report) {
      this.passes = true;
      this.events.woken(report.clarity);
    } else {
      this.fail(report.fault);
    }
  }

  private fail(fault: WorkerFault): void {
    this.stop();
    this.retry = setTimeout(() => this.start(), RETRY_MS[fault]);
    this.noteFault(fault);
  }

  private noteFault(fault: WorkerFault | null): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.events.changed();
  }

  private tell(command: WorkerCommand, transferred: Transferable[] = []): void {
    this.worker?.postMessage(command, transferred);
  }
}
