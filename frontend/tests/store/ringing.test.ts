import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import type { Alarm, Alarms } from "../../generated/protocol";
import { type Answer, answeredAlarm, isNews, nextChange, ringsAt } from "../../store/ringing";
import { forSeeds } from "../support/random";

function listOf(rings_at: number[], answers: Answer[] = []): Alarms {
  const alarm: Alarm = {
    ...{ id: "a", label: null, hour: 7, minute: 0, weekdays: [], on: true },
    ...{ rings_at, ringing: false },
  };
  const alarms = [answeredAlarm(alarm, answers)];
  return { type: "alarms", alarms, ring_s: 900, snooze_s: 540, most: 30 };
}

test("its own timer rings at its end, and that of the room does not", () => {
  const timers = [
    { id: "own", name: null, ends_at: 9, own: true },
    { id: "room", name: null, ends_at: 9 },
  ];
  deepEqual(ringsAt(8, timers, listOf([])), []);
  deepEqual(
    ringsAt(9, timers, listOf([])).map(({ id }) => id),
    ["own"],
  );
});

test("a snooze is silent until its end, and is told until the server has it", () => {
  const snooze: Answer = { type: "alarm_answer", id: "a", rang_at: 1000, snoozed_until: 1540 };
  const snoozed = listOf([1000, 90_000], [snooze]);

  equal(ringsAt(1539, [], snoozed).length, 0);
  equal(ringsAt(1540, [], snoozed)[0]?.since, 1540);
  ok(isNews(snooze, [], listOf([1000, 90_000]), 1010));
  ok(isNews(snooze, [], listOf([]), 1010));
  ok(!isNews(snooze, [], listOf([1540, 90_000]), 1010));
});

test("what rings changes only at the time that is waited for", () => {
  forSeeds(200, (random) => {
    const times = [1, 2, 3].map(() => random.between(1, 5000)).sort((one, other) => one - other);
    const list = listOf(times);
    const now = random.between(0, 6000);
    const justBefore = Math.min(nextChange(now, [], list) - 1, 9000);
    deepEqual(ringsAt(justBefore, [], list), ringsAt(now, [], list));
  });
});
