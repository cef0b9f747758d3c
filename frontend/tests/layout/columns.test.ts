import { equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { columnsThatFit, evenColumns } from "../../layout/columns";
import { forSeeds } from "../support/random";
import { node } from "../support/samples";

test("one wide node widens every column, and there is always one", () => {
  equal(columnsThatFit([node("stat", "0")], 45), 6);
  equal(columnsThatFit([node("stat", "0"), node("chart", "1")], 45), 3);
  equal(columnsThatFit([node("chart", "0")], 3), 1);
});

test("lines are evened out, without adding one", () => {
  equal(evenColumns(6, 5), 3);
  equal(evenColumns(0, 5), 1);
  forSeeds(200, (random) => {
    const [count, most] = [random.between(1, 60), random.between(1, 12)];
    const columns = evenColumns(count, most);
    ok(columns <= most);
    equal(Math.ceil(count / columns), Math.ceil(count / most));
  });
});
