// Runs in a worker, between the audio thread and the page. Until the wake word, the page hears nothing.
import { Clarity } from "./clarity";
import { Detector } from "./detector";
import type { WorkerCommand, WorkerReport } from "./messages";

declare function postMessage(report: WorkerReport): void;

/** A word is known only some time after its end, when the next may have begun. 20 ms each. */
const LEAD_IN_FRAMES = 10;
/** It does not keep up if most frames in five seconds take more than half their own length. */
const JUDGED_FRAMES = 250;
const SLOW_FRAME_MS = 10;

const FRAMES_AT_ONCE_WHILE_WAITING = 3;

const clarity = new Clarity();
const leadIn: ArrayBuffer[] = [];
let detector: Detector;
let sound: MessagePort | undefined;
let passes = false;
let judged = 0;
let slow = 0;

function hear(frame: ArrayBuffer): void {
  if (passes) postMessage({ frame });
  else if (leadIn.push(frame) > LEAD_IN_FRAMES) leadIn.shift();

  const began = performance.now();
  const samples = new Int16Array(frame.slice(1));
  clarity.hear(samples);
  if (detector.hears(samples)) {
    postMessage({ clarity: clarity.decibels });
    for (const earlier of leadIn) postMessage({ frame: earlier });
    pass(true);
  }
  judge(performance.now() - began);
}

function pass(isWanted: boolean): void {
  passes = isWanted;
  leadIn.length = 0;
  sound?.postMessage(passes ? 1 : FRAMES_AT_ONCE_WHILE_WAITING);
}

function judge(frameMs: number): void {
  if (frameMs > SLOW_FRAME_MS) slow++;
  if (slow > JUDGED_FRAMES / 2) postMessage({ fault: "tooSlow" });
  if (++judged === JUDGED_FRAMES) judged = slow = 0;
}

async function load(url: string): Promise<void> {
  detector = new Detector(await (await fetch(url)).json());
  postMessage("ready");
}

self.onmessage = ({ data }: MessageEvent<WorkerCommand>) => {
  if ("passes" in data) {
    pass(data.passes);
  } else if ("sound" in data) {
    sound = data.sound;
    sound.onmessage = (event) => hear(event.data);
  } else {
    load(data.url).catch(() => postMessage({ fault: "notLoaded" }));
  }
};
