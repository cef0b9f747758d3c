import type { ClientMessage } from "../generated/protocol";
import type { Press, Revision } from "../store/actions";

const ANSWER_MS = 12_000;

/** Presses that await the server's answer. One made offline is never sent later. */
export class Presses {
  private count = 0;
  private readonly awaited = new Map<number, (accepted: boolean) => void>();

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  /** Resolves to whether Home Assistant took the press. */
  make({ presentation_id, revision }: Revision, pressed: Press): Promise<boolean> {
    const press = ++this.count;
    if (!this.send({ ...pressed, presentation_id, revision, press })) return Promise.resolve(false);
    setTimeout(() => this.settle(press, false), ANSWER_MS);
    return new Promise((resolve) => this.awaited.set(press, resolve));
  }

  settle(press: number, accepted: boolean): void {
    this.awaited.get(press)?.(accepted);
    this.awaited.delete(press);
  }

  abandon(): void {
    for (const press of this.awaited.keys()) this.settle(press, false);
  }
}
