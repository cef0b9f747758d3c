import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { xTicks } from "../../../components/chart/bundle/ticks";
import type { ChartNode } from "../../../generated/components";
import { Formatter } from "../../../locale/format";
import { ENGLISH } from "../../../locale/words";
import { forSeeds } from "../../support/random";

const format = new Formatter("en-GB", "Europe/Rome", ENGLISH);

function ticksOf(fields: Pick<ChartNode, "axis" | "positions" | "categories">, most: number) {
  const node: ChartNode = { type: "chart", kind: "line", key: "0", series: [], ...fields };
  return xTicks(node, format, (ticks) => ticks.length <= most);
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
