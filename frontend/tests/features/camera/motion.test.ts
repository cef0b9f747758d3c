import { ok } from "node:assert/strict";
import { test } from "node:test";
import { HEIGHT, hasMoved, WIDTH } from "../../../features/camera/motion";
import { forSeeds, type Random } from "../../support/random";

function room(random: Random): number[] {
  return Array.from({ length: WIDTH * HEIGHT }, () => random.between(60, 160));
}

test("noise and a change of light are no motion", () => {
  forSeeds(100, (random) => {
    const before = room(random);
    const light = 0.3 + 1.2 * random.fraction();
    const after = before.map((grey) => grey * light + random.between(-4, 4));
    ok(!hasMoved(before, after));
  });
});

test("a figure that takes a thirtieth of the picture is", () => {
  forSeeds(100, (random) => {
    const before = room(random);
    const start = random.between(0, before.length - 26);
    const after = before.map((grey, at) => (at >= start && at < start + 26 ? 20 : grey));
    ok(hasMoved(before, after));
  });
});
