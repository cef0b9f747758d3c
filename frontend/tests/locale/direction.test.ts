import { equal } from "node:assert/strict";
import { test } from "node:test";
import { directionOf } from "../../locale/direction";

test("most of the words decide, not the first", () => {
  equal(directionOf("Netflix זמין עכשיו!"), "rtl");
  equal(directionOf("שרה is at the door"), "ltr");
  equal(directionOf("الباب مفتوح 10 20 30"), "rtl");
  equal(directionOf("The door is open"), undefined);
});
