import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { dueIn } from "../../../components/todo/due";
import { formatter } from "../../support/samples";

test("due dates are told by the days of the house", () => {
  // In Rome, it is already half past midnight on Tuesday.
  const now = Date.parse("2027-01-04T23:30Z");
  const due = (moment: string) => {
    const { text, isOverdue } = dueIn({ moment }, now, formatter("en-GB"));
    return [text, isOverdue];
  };
  deepEqual(due("2027-01-04"), ["4 Jan", true]);
  deepEqual(due("2027-01-05"), ["Today", false]);
  deepEqual(due("2027-01-05T00:10:00+01:00"), ["Today, 0:10", true]);
  deepEqual(due("2027-01-08"), ["Fri", false]);
  deepEqual(due("2028-03-01"), ["1 Mar 2028", false]);
});
