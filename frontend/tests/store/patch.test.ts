import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import type { Node } from "../../generated/components";
import { leaves } from "../../layout/tree";
import { patched } from "../../store/patch";
import { forSeeds, type Random } from "../support/random";
import { node } from "../support/samples";

test("a container comes with all of its new children", () => {
  const before = [node("card", "0", { children: [node("text", "0.0"), node("text", "0.1")] })];
  const after = node("card", "0", { children: [node("stat", "0.2")] });
  deepEqual(patched(before, [after]), [after]);
});

test("branches that do not change stay the same objects", () => {
  const left = node("card", "0", { children: [node("text", "0.0")] });
  const document = [left, node("card", "1", { children: [node("text", "1.0")] })];
  equal(patched(document, [node("stat", "1.0")])[0], left);
  equal(patched(document, [node("stat", "unknown")]), document);
});

function randomNodes(random: Random, prefix: string, depth: number): Node[] {
  return Array.from({ length: random.between(1, 4) }, (_, index) => {
    const key = `${prefix}${index}`;
    if (depth === 0 || random.fraction() < 0.5) return node("text", key);
    return node("card", key, { children: randomNodes(random, `${key}.`, depth - 1) });
  });
}

test("in any tree, exactly the named leaves are replaced, and the original is untouched", () => {
  forSeeds(200, (random) => {
    const document = randomNodes(random, "", 3);
    const original = JSON.stringify(document);
    const expected = leaves(document).map((leaf) =>
      random.fraction() < 0.3 ? node("stat", leaf.key) : leaf,
    );
    const replacements = expected.filter((leaf) => leaf.type === "stat");
    deepEqual(leaves(patched(document, replacements)), expected);
    equal(JSON.stringify(document), original);
  });
});
