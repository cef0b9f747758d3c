import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { retryDelay } from "../../connection/retry";
import { forSeeds } from "../support/random";

test("it doubles up to a second, for as long as a restart may take", () => {
  const delays = [0, 1, 2, 3, 99].map((attempt) => retryDelay(attempt, 120_000, 1));
  deepEqual(delays, [250, 500, 1_000, 1_000, 1_000]);
});

test("a long outage slows it to 15 seconds, less up to half for jitter", () => {
  equal(retryDelay(9_999, 86_400_000, 1), 15_000);
  equal(retryDelay(9_999, 86_400_000, 0), 7_500);
});

test("it never gets quicker as an outage goes on", () => {
  forSeeds(200, (random) => {
    const [attempt, outage] = [random.between(0, 20), random.between(0, 300_000)];
    const jitter = random.fraction();
    const delay = retryDelay(attempt, outage, jitter);
    ok(delay >= 125 && delay <= retryDelay(attempt + 1, outage + delay, jitter));
  });
});
