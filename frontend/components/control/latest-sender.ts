const PAUSE_MS = 250;

/** Sends a few values a second, one at a time so that they keep their order, and always the last. */
export class LatestSender {
  private waiting: number | undefined;
  private isBusy = false;

  /** `settled` hears what became of a value that no other has followed. */
  constructor(
    private readonly send: (value: number) => Promise<boolean>,
    private readonly settled: (accepted: boolean) => void,
    private readonly pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
  ) {}

  offer(value: number): void {
    this.waiting = value;
    if (!this.isBusy) this.sendWaiting();
  }

  /** What is under way still arrives, before anything that is sent from now on. */
  dropWaiting(): void {
    this.waiting = undefined;
  }

  private sendWaiting(): void {
    const value = this.waiting;
    this.waiting = undefined;
    this.isBusy = value !== undefined;
    if (value === undefined) return;
    const answered = this.send(value).then((accepted) => {
      if (this.waiting === undefined) this.settled(accepted);
    });
    Promise.all([answered, this.pause()]).then(() => this.sendWaiting());
  }
}
