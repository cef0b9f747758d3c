import { equal } from "node:assert/strict";
import { test } from "node:test";
import { freshAddress, identity } from "../../widgets/editions";

test("only our own addresses lose their signature", () => {
  equal(identity("/api/picture?signature=1"), "/api/picture");
  equal(identity("https://a.test/picture?id=1"), "https://a.test/picture?id=1");
});

test("the first edition keeps its address, and later ones get another", () => {
  equal(freshAddress("https://a.test/p?x=1#top", "1"), "https://a.test/p?x=1#top");
  equal(freshAddress("https://a.test/p?x=1#top", "2"), "https://a.test/p?x=1&_=2");
  equal(freshAddress("https://a.test/q", "1"), "https://a.test/q");
  equal(freshAddress("https://a.test/q", "2"), "https://a.test/q?_=2");
});

test("the addresses that have not been used for longest are forgotten", () => {
  freshAddress("forgotten", "1");
  for (let count = 0; count < 500; count++) {
    freshAddress("used", "1");
    freshAddress(`other ${count}`, "1");
  }
  equal(freshAddress("used", "2"), "used?_=2");
  equal(freshAddress("forgotten", "2"), "forgotten");
});
