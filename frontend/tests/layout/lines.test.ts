import "../support/page";
import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import type { Node } from "../../generated/components";
import { gridLines, type Line, rowLines, stackLines } from "../../layout/lines";
import { narrowestOf } from "../../layout/shape";
import { usableWidth, viewport } from "../../layout/viewport";
import { forSeeds } from "../support/random";
import { node } from "../support/samples";

const counts = (lines: Line[]) => lines.map((line) => line.cells.length);
const stats = (count: number) => Array.from({ length: count }, (_, key) => node("stat", `${key}`));

function widthOf(width: number, height: number): number {
  Object.assign(viewport, { width, height });
  return usableWidth();
}

test("left to itself, a grid suits the screen's shape", () => {
  deepEqual(counts(gridLines(stats(12), widthOf(1920, 1080))), [4, 4, 4]);
  deepEqual(counts(gridLines(stats(12), widthOf(800, 1280))), [3, 3, 3, 3]);
  deepEqual(counts(gridLines(stats(4), widthOf(1280, 800))), [2, 2]);
});

test("it has the columns that it asks for, if they fit", () => {
  deepEqual(counts(gridLines(stats(6), widthOf(1920, 1080), 5)), [5, 1]);
  deepEqual(counts(gridLines(stats(6), widthOf(360, 740), 5)), [2, 2, 2]);
});

test("a row shares its width by span, as far as each child's needs allow", () => {
  const widths = (nodes: Node[]) => rowLines(nodes, 40)[0]?.cells.map((cell) => cell.width);
  deepEqual(widths([node("stat", "0", { span: 3 }), node("stat", "1")]), [30, 10]);
  deepEqual(widths([node("stat", "0", { span: 9 }), node("chart", "1")]), [26, 14]);
});

test("only neighbours that flow share the lines of a stack", () => {
  const lamp = (key: string) => node("control", key, { shape: "tile" });
  const nodes = [lamp("0"), lamp("1"), node("text", "2"), lamp("3")];
  deepEqual(counts(stackLines(nodes, widthOf(1280, 800))), [2, 1, 1]);
});

test("any nodes keep their order, stay within the width, and get what they need of it", () => {
  forSeeds(500, (random) => {
    const width = widthOf(random.between(320, 2000), random.between(400, 1400));
    const nodes = Array.from({ length: random.between(1, 30) }, (_, key) =>
      node(random.between(0, 3) ? "stat" : "chart", `${key}`, { span: random.between(1, 4) }),
    );
    for (const lines of [rowLines(nodes, width), gridLines(nodes, width, random.between(0, 12))]) {
      const placed = lines.map(({ cells }) => cells.map((cell) => cell.node));
      deepEqual(([] as Node[]).concat(...placed), nodes);
      for (const { cells } of lines) {
        ok(cells.reduce((total, cell) => total + cell.width, 0) <= width + 0.001);
        equal(
          cells.some((cell) => cell.width < Math.min(narrowestOf(cell.node), width) - 0.05),
          false,
        );
      }
    }
  });
});
