import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { xTicks } from "../../../components/chart/bundle/ticks";
import type { Panel } from "../../../components/chart/panels";
import { forSeeds } from "../../support/random";
import { formatter } from "../../support/samples";

const format = formatter("en-GB");

function ticksOf(fields: Pick<Panel, "axis" | "positions" | "categories">, most: number) {
  const panel: Panel = { type: "chart", kind: "line", key: "0", series: [], ...fields };
  return xTicks(panel, format, (ticks) => ticks.length <= most);
}

const labelsOf = (...args: Parameters<typeof ticksOf>) => ticksOf(...args).map((one) => one.label);

test("there is no tick between two years", () => {
  deepEqual(labelsOf({ axis: "number", positions: [2025, 2026, 2027] }, 12), [
    "2025",
    "2026",
    "2027",
  ]);
});

test("categories are thinned out and shortened", () => {
  const categories = ["a", "b", "c", "d", "e".repeat(30)];
  const labels = labelsOf({ axis: "category", positions: [0, 1, 2, 3, 4], categories }, 3);
  deepEqual(labels, ["a", "c", `${"e".repeat(23)}…`]);
});

test("times fall on the house's round hours", () => {
  const start = Date.UTC(2027, 0, 4, 10) / 1000;
  const positions = Array.from({ length: 11 }, (_, hour) => start + hour * 3600);
  deepEqual(labelsOf({ axis: "time", positions }, 3), ["12:00", "16:00", "20:00"]);
});

test("months and days start where the house's do, across daylight saving", () => {
  const seconds = (...times: string[]) => times.map((time) => Date.parse(time) / 1000);
  const year = ticksOf({ axis: "time", positions: seconds("2026-02-10", "2027-01-20") }, 4);
  deepEqual(
    year.map((tick) => tick.position),
    seconds("2026-03-31T22:00Z", "2026-06-30T22:00Z", "2026-09-30T22:00Z", "2026-12-31T23:00Z"),
  );
  deepEqual(
    year.map((tick) => tick.label),
    ["Apr 2026", "Jul 2026", "Oct 2026", "Jan 2027"],
  );
  const days = ticksOf({ axis: "time", positions: seconds("2026-03-28", "2026-03-31") }, 4);
  deepEqual(
    days.map((tick) => tick.position),
    seconds("2026-03-28T23:00Z", "2026-03-29T22:00Z", "2026-03-30T22:00Z"),
  );
});

test("on any axis, ticks lie within it, and no label repeats", () => {
  forSeeds(200, (random) => {
    const axis = random.fraction() < 0.5 ? "time" : "number";
    const from = random.between(1_700_000_000, 1_900_000_000);
    const step = Math.ceil(10 ** (random.fraction() * 7));
    const positions = Array.from({ length: random.between(2, 50) }, (_, at) => from + at * step);
    const ticks = ticksOf({ axis, positions }, random.between(2, 12));
    ok(ticks.every(({ position }) => position >= from && position <= Math.max(...positions)));
    equal(new Set(ticks.map((tick) => tick.label)).size, ticks.length);
  });
});
