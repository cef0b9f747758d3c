import { equal } from "node:assert/strict";
import { test } from "node:test";
import { gridColumns } from "../../../components/grid/columns";
import { usableWidth, viewport } from "../../../layout/viewport";
import { node } from "../../support/samples";

function columnsOn([width, height]: [number, number], count: number, columns?: number): number {
  Object.assign(viewport, { width, height });
  const children = Array.from({ length: count }, (_, index) => node("stat", `${index}`));
  return gridColumns({ type: "grid", key: "0", children, columns }, usableWidth());
}

test("left to itself, a grid suits the screen's shape", () => {
  equal(columnsOn([1920, 1080], 12), 4);
  equal(columnsOn([800, 1280], 12), 3);
  equal(columnsOn([1280, 800], 4), 2);
  equal(columnsOn([1280, 800], 0), 1);
});

test("it has the columns that it asks for, if they fit", () => {
  equal(columnsOn([1920, 1080], 6, 5), 5);
  equal(columnsOn([360, 740], 6, 5), 2);
});
