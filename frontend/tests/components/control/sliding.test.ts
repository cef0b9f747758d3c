import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { LatestSender } from "../../../components/control/latest-sender";
import { decimalsOf, snapped, stepped } from "../../../components/control/steps";
import { forSeeds } from "../../support/random";

const THIRDS = { min: 0, max: 100, step: 100 / 3 };
const HALVES = { min: 7, max: 35, step: 0.5 };

test("a step leads to the next one, also from a value between two", () => {
  deepEqual([stepped(21.2, 1, HALVES), stepped(21.2, -1, HALVES)], [21.5, 21]);
  deepEqual([stepped(35, 1, HALVES), stepped(7, -1, HALVES)], [35, 7]);
  deepEqual(
    [33, 66].map((speed) => Math.floor(stepped(speed, 1, THIRDS))),
    [66, 100],
  );
});

test("a value has the decimals of its steps", () => {
  deepEqual([decimalsOf(HALVES, 22), decimalsOf(THIRDS, 33.33333333)], [1, 0]);
  equal(decimalsOf({ min: 0, max: 1, step: 0.01 }, 0.4), 2);
});

test("any place of a finger is a value within the limits", () => {
  forSeeds(300, (random) => {
    const min = random.between(-100, 100) / 10;
    const range = { min, max: min + random.between(1, 500), step: random.between(1, 70) / 10 };
    const value = snapped(random.between(-2000, 9000) / 10, range);
    ok(value >= range.min && value <= range.max);
    equal(snapped(value, range), value);
  });
});

test("one value is under way at a time, and the last one is always sent", async () => {
  const sent: number[] = [];
  const answers: Array<(accepted: boolean) => void> = [];
  const settled: boolean[] = [];
  const send = (value: number) => {
    sent.push(value);
    return new Promise<boolean>((resolve) => answers.push(resolve));
  };
  const sender = new LatestSender(
    send,
    (accepted) => settled.push(accepted),
    () => Promise.resolve(),
  );
  const answer = async (accepted: boolean) => {
    answers.shift()?.(accepted);
    await new Promise((resolve) => setTimeout(resolve));
  };

  for (const value of [1, 2, 3]) sender.offer(value);
  await answer(true);
  deepEqual([sent, settled], [[1, 3], []]);
  await answer(false);
  sender.offer(4);
  deepEqual([sent, settled], [[1, 3, 4], [false]]);

  sender.offer(5);
  sender.dropWaiting();
  await answer(true);
  deepEqual(sent, [1, 3, 4]);
});
