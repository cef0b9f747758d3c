import { equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { Resampler } from "../../../features/audio/resampler";
import { forSeeds } from "../../support/random";

function tone(hertz: number, rate: number, seconds: number): Float32Array {
  return new Float32Array(rate * seconds).map((_, at) =>
    Math.sin((2 * Math.PI * hertz * at) / rate),
  );
}

function resampled(from: number, to: number, chunks: Float32Array[]): number[] {
  const resampler = new Resampler(from, to);
  const output: number[] = [];
  for (const chunk of chunks) resampler.process(chunk, (sample) => output.push(sample));
  return output;
}

/** After the filter has settled. */
function largest(samples: number[]): number {
  return Math.max(...samples.slice(200).map(Math.abs));
}

test("a tone keeps its pitch and loudness, both ways", () => {
  for (const [from, to] of [
    [44_100, 16_000],
    [16_000, 48_000],
  ] as const) {
    const output = resampled(from, to, [tone(1_000, from, 0.5)]);
    const expected = tone(1_000, to, 0.5);
    ok(output.length > expected.length - 100);
    ok(largest(output.map((sample, at) => sample - (expected[at] as number))) < 0.002);
  }
});

test("what the lower rate cannot carry does not come back as another tone", () => {
  ok(largest(resampled(48_000, 16_000, [tone(9_000, 48_000, 0.5)])) < 0.001);
});

test("it does not matter how the input is cut up", () => {
  const input = tone(440, 48_000, 0.125);
  const whole = resampled(48_000, 16_000, [input]).join();
  forSeeds(20, (random) => {
    const chunks = [];
    for (let start = 0; start < input.length;) {
      const end = start + random.between(1, 700);
      chunks.push(input.subarray(start, end));
      start = end;
    }
    equal(resampled(48_000, 16_000, chunks).join(), whole);
  });
});
