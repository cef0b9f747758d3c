import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { JitterBuffer } from "../../../features/audio/jitter-buffer";
import { forSeeds } from "../../support/random";

const RATE = 16_000;

function push(buffer: JitterBuffer, count: number): void {
  for (let index = 0; index < count; index++) buffer.push(1);
}

function play(buffer: JitterBuffer) {
  const block = new Float32Array(128);
  const hasEnded = buffer.fill(block);
  return { block, hasEnded, last: block[127] };
}

test("it is silent until it has three frames", () => {
  const buffer = new JitterBuffer(RATE);
  push(buffer, 640);
  equal(play(buffer).last, 0);
  push(buffer, 320);
  equal(play(buffer).last, 1);
});

test("a drain plays the little there is, and says once that it has ended", () => {
  const buffer = new JitterBuffer(RATE);
  push(buffer, 200);
  buffer.drain();
  deepEqual(
    [1, 2, 3].map(() => play(buffer).hasEnded),
    [false, true, false],
  );
});

test("a flush ends in silence", () => {
  const buffer = new JitterBuffer(RATE);
  push(buffer, 5_000);
  play(buffer);
  buffer.flush();
  equal(play(buffer).last, 0);
});

test("no gap, flush or overflow makes a click", () => {
  forSeeds(30, (random) => {
    const buffer = new JitterBuffer(RATE);
    let previous = 0;
    for (let step = 0; step < 200; step++) {
      const chance = random.fraction();
      if (chance < 0.02) push(buffer, 2 * RATE);
      else if (chance < 0.1) buffer.flush();
      else if (chance < 0.4) push(buffer, 320);
      for (const sample of play(buffer).block) {
        ok(Math.abs(sample - previous) < 0.02);
        previous = sample;
      }
    }
  });
});
