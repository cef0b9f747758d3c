import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import type { Measurement } from "../../generated/components";
import { DASH } from "../../locale/format";
import { refreshPeriod, worded } from "../../locale/measurement";
import { formatter } from "../support/samples";

const NOW = Date.UTC(2027, 0, 4, 20);
const british = formatter("en-GB");

const textOf = (of: Measurement) => worded(of, british, NOW).text;
const inMinutes = (minutes: number): Measurement => ({
  value: { moment: new Date(NOW + minutes * 60_000).toISOString() },
  form: "relative",
});

test("a bare whole number is not grouped, but a quantity is", () => {
  equal(textOf({ value: 2027 }), "2027");
  equal(textOf({ value: 2027, unit: "W" }), "2,027");
  equal(textOf({ value: 2027, precision: 0 }), "2,027");
  equal(textOf({ value: null, unit: "W" }), DASH);
});

test("money has its unit in its text", () => {
  deepEqual(worded({ value: 3.5, unit: "EUR", form: "money" }, british, NOW), { text: "€3.50" });
});

test("a time is told from now, and in days by the house's calendar", () => {
  const days = 24 * 60;
  const texts = [26, -180, 23 * 60, 28 * 60, -21 * days].map((one) => textOf(inMinutes(one)));
  deepEqual(texts, ["in 26 min", "3 hr ago", "tomorrow", "in 2 days", "3 wk ago"]);
});

test("only what changes with the time is drawn again", () => {
  const timer = { value: "Active", ends_at: NOW / 1000 + 245 };
  equal(textOf(timer), "4:05");
  const periods = [[{ value: 1 }], [inMinutes(26)], [inMinutes(1)], [timer]];
  deepEqual(
    periods.map((all) => refreshPeriod(all, NOW)),
    [undefined, 10_000, 1_000, 1_000],
  );
});
