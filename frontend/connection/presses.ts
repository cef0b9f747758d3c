import type { ClientMessage } from "../generated/protocol";
import type { Outcome, Press, Revision } from "../store/actions";

const ANSWER_MS = 12_000;
const FAILED = { accepted: false };

/** Presses that await the server's answer. One made offline is never sent later. */
export class Presses {
  private count = 0;
  private readonly awaited = new Map<number, (outcome: Outcome) => void>();

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  make({ presentation_id, revision }: Revision, pressed: Press): Promise<Outcome> {
    return this.ask((press) => ({ ...pressed, presentation_id, revision, press }));
  }

  ask(numbered: (press: number) => ClientMessage): Promise<Outcome> {
    const press = ++this.count;
    if (!this.send(numbered(press))) return Promise.resolve(FAILED);
    setTimeout(() => this.settle(press, FAILED), ANSWER_MS);
    return new Promise((resolve) => this.awaited.set(press, resolve));
  }

  settle(press: number, outcome: Outcome): void {
    this.awaited.get(press)?.(outcome);
    this.awaited.delete(press);
  }

  abandon(): void {
    for (const press of this.awaited.keys()) this.settle(press, FAILED);
  }
}
