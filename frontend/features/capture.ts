import type { ServerMessage } from "../generated/protocol";

/** After these errors, this tab is no display, and has no business with microphone or camera. */
const ENDING_ERRORS = ["replaced", "unknown_token"];
const MUTED_GRACE_MS = 3_000;
const RETRY_MS = 10_000;

/** Holds a microphone or camera, and gets it back when the system has taken it away. */
export class Capture {
  hasFailed = false;
  stream: MediaStream | null = null;

  private chosen: MediaStreamConstraints | null = null;
  private isAllowed = false;
  /** What is asked of the browser now: the chosen constraints while allowed, or else none. */
  private constraints: MediaStreamConstraints | null = null;
  private attempt = 0;
  private timer = 0;

  constructor(private readonly changed: () => void) {
    document.addEventListener("visibilitychange", () => this.recover());
  }

  /** Unless it starts now, it starts once the server has taken this tab as a display. */
  choose(constraints: MediaStreamConstraints | null, startsNow: boolean): void {
    const isSame = JSON.stringify(constraints) === JSON.stringify(this.chosen);
    if (isSame && startsNow === this.isAllowed) return;
    this.chosen = constraints;
    this.allow(startsNow);
  }

  receive(message: ServerMessage): void {
    if (message.type === "ready" && !this.isAllowed) this.allow(true);
    if (message.type === "error" && ENDING_ERRORS.includes(message.code)) this.allow(false);
  }

  private allow(isAllowed: boolean): void {
    this.isAllowed = isAllowed;
    this.use(isAllowed ? this.chosen : null);
  }

  /** With null, let go of the device. */
  private use(constraints: MediaStreamConstraints | null): void {
    this.constraints = constraints;
    const attempt = ++this.attempt;
    clearTimeout(this.timer);
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.stream = null;
    this.hasFailed &&= constraints !== null;
    this.changed();
    if (!constraints) return;
    navigator.mediaDevices.getUserMedia(constraints).then(
      (stream) => {
        if (attempt === this.attempt) this.hold(stream);
        else for (const track of stream.getTracks()) track.stop();
      },
      (error: Error) => {
        if (attempt !== this.attempt) return;
        this.hasFailed = true;
        // A device that is busy or unplugged may return. A refusal needs a person.
        if (error.name !== "NotAllowedError") this.recoverIn(RETRY_MS);
        this.changed();
      },
    );
  }

  recover(): void {
    const isLive = this.stream?.getTracks().every((one) => one.readyState === "live" && !one.muted);
    const isAsking = !this.stream && !this.hasFailed;
    if (this.constraints && !isLive && !isAsking && !document.hidden) this.use(this.constraints);
  }

  private hold(stream: MediaStream): void {
    this.stream = stream;
    this.hasFailed = false;
    for (const track of stream.getTracks()) {
      track.addEventListener("ended", () => this.recoverIn(0));
      track.addEventListener("mute", () => this.recoverIn(MUTED_GRACE_MS));
    }
    this.recoverIn(MUTED_GRACE_MS);
    this.changed();
  }

  private recoverIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.recover(), delay);
  }
}
