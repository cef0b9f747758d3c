import { withParameter } from "../../widgets/editions";

/** The server answers within a second even with no frame, so any longer is the link's doing. */
const LATE_MS = 2_000;
const GIVE_UP_MS = 60_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4_000;

export interface FrameListener {
  /** The next frame is asked for once this has resolved. */
  draw(frame: Blob): Promise<void>;
  /** Frames take so long that the picture is no longer the present. */
  late(isLate: boolean): void;
  /** An address lasts five minutes. */
  expired(): void;
}

/** Ask for one frame after another, so that a slow link or device drops them. Returns a stop. */
export function pullFrames(address: () => string, listener: FrameListener): () => void {
  let request: XMLHttpRequest;
  let isStopped = false;
  let lateTimer = 0;
  let isLate = false;

  const expectAnswer = () => {
    clearTimeout(lateTimer);
    isLate = false;
    lateTimer = setTimeout(() => {
      isLate = true;
      listener.late(true);
    }, LATE_MS);
  };

  const pull = (after: string, failures = 0) => {
    if (isStopped) return;
    if (!failures) expectAnswer();
    // Old browsers cannot abort a `fetch`, and have only six connections to lose.
    request = new XMLHttpRequest();
    request.open("GET", withParameter(address(), `after=${after}`));
    request.responseType = "arraybuffer";
    request.timeout = GIVE_UP_MS;
    request.onloadend = () => {
      if (isStopped) return;
      if (request.status === 200) {
        clearTimeout(lateTimer);
        listener.late(isLate);
        // The composer's preview has only one picture, and gives it no number.
        const number = request.getResponseHeader("X-Frame");
        const frame = new Blob([request.response], { type: "image/jpeg" });
        listener.draw(frame).then(() => number && pull(number));
      } else if (request.status === 204) {
        pull(after);
      } else {
        if (request.status === 404) listener.expired();
        const pause = Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS);
        setTimeout(() => pull(after, failures + 1), pause);
      }
    };
    request.send();
  };

  pull("0");
  return () => {
    isStopped = true;
    clearTimeout(lateTimer);
    request.abort();
  };
}
