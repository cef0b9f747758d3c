/** To the worker: its model, then where the sound comes from, and whether to pass that on. */
export type WorkerCommand = { url: string } | { sound: MessagePort } | { passes: boolean };

/** From the worker. After `clarity`, which means the wake word, it passes the sound on. */
export type WorkerReport =
  "ready" | { clarity: number } | { frame: ArrayBuffer } | { fault: WorkerFault };

export type WorkerFault = "tooSlow" | "notLoaded";
