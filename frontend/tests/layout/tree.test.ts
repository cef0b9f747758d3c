import { equal } from "node:assert/strict";
import { test } from "node:test";
import { bleeds, grows, hasLiveValues, isEmptyWithout, ownsScreen } from "../../layout/tree";
import { node } from "../support/samples";

const picture = node("image", "picture");
const inCard = (...children: object[]) => node("card", "card", { children });

test("a container grows or is live if anything in it is", () => {
  equal(grows(inCard(inCard(picture))), true);
  equal(hasLiveValues([inCard(picture)]), false);
  equal(hasLiveValues([inCard(node("stat", "1", { live: true }))]), true);
});

test("only a lone root bleeds, or owns the screen", () => {
  const clock = node("idle-clock", "0", { children: [] });
  equal(bleeds([picture]), true);
  equal(bleeds([inCard(picture)]), false);
  equal(ownsScreen([clock]), true);
  equal(ownsScreen([clock, picture]), false);
  equal(ownsScreen([]), false);
});

test("a document is empty if all that it has is missing pictures", () => {
  equal(isEmptyWithout([inCard(picture)], ["picture"]), true);
  equal(isEmptyWithout([picture, node("text", "1")], ["picture"]), false);
  equal(isEmptyWithout([node("markdown", "0")], ["0"]), false);
  equal(isEmptyWithout([inCard()], []), false);
});
