import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { valueAxis } from "../../../components/chart/bundle/value-axis";
import { xAxis } from "../../../components/chart/bundle/x-axis";
import { type Panel, panelsOf } from "../../../components/chart/panels";
import type { Series } from "../../../generated/components";
import { forSeeds } from "../../support/random";
import { formatter } from "../../support/samples";

const format = formatter("en-GB");
const CHART = { type: "chart", key: "0", kind: "bar", axis: "category" } as const;

function axisOf(series: Series, most = 5, isBar = false) {
  return valueAxis([{ ...series, index: 0, side: 0 }], isBar, most, format);
}

const labelsOf = (series: Series) => axisOf(series).ticks.map((tick) => tick.label);

test("each unit has an axis of its own, two to a panel", () => {
  const series = ["°C", "%", "°C", "W"].map((unit) => ({ unit, values: [] }));
  const panels = panelsOf({ ...CHART, positions: [], series });
  deepEqual(
    panels.map((panel) => panel.series.map(({ index, side }) => `${index} on ${side}`)),
    [["0 on 0", "1 on 1", "2 on 0"], ["3 on 0"]],
  );
});

test("a steady value stands in the middle, and per cent ends at 100", () => {
  deepEqual(labelsOf({ values: [80, 80], unit: "%" }), ["75", "80", "85"]);
  equal(axisOf({ values: [100, 100], unit: "%" }).range[1], 100);
});

test("states and counts have no fractions", () => {
  deepEqual(labelsOf({ values: [0, 1], states: ["Closed", "Open"] }), ["Closed", "Open"]);
  deepEqual(labelsOf({ values: [0, 1, 0] }), ["0", "1"]);
});

test("any values lie within their axis, which has two labels or more", () => {
  forSeeds(500, (random) => {
    const [size, spread] = [10 ** random.between(-4, 9), 10 ** random.between(-5, 1)];
    const middle = size * (random.fraction() - 0.5);
    const length = random.between(1, 5);
    const values = Array.from({ length }, () => middle + size * spread * random.fraction());
    const { range, ticks } = axisOf({ values }, random.between(2, 9), random.fraction() < 0.5);
    ok(values.every((value) => value >= range[0] && value <= range[1]));
    ok(new Set(ticks.map((tick) => tick.label)).size >= 2);
  });
});

test("on a phone, names slant before any is left out", () => {
  const categories = ["Washing machine", "Dishwasher", "Heat pump", "Electric car"];
  const panel: Panel = { ...CHART, positions: [0, 1, 2, 3], categories, series: [] };
  const space = { height: 500, em: 12, widthOf: (text: string) => 6 * text.length };
  for (const [width, degrees] of [
    [280, 45],
    [900, 0],
  ] as const) {
    const axis = xAxis(panel, format, { ...space, width });
    deepEqual([axis.degrees, axis.ticks.map((tick) => tick.label)], [degrees, categories]);
  }
});
