import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { countdown } from "../../locale/countdown";

test("it rounds to seconds, names hours only if there are any, and stops at zero", () => {
  deepEqual([-3, 59.6, 3599, 3845].map(countdown), ["0:00", "1:00", "59:59", "1:04:05"]);
});
