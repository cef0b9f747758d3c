import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { conventionsOf } from "../../locale/conventions";
import { Formatter } from "../../locale/format";
import { ENGLISH } from "../../locale/words";

function samples(...choices: Parameters<typeof conventionsOf>): string[] {
  const format = new Formatter(conventionsOf(...choices), "UTC", ENGLISH);
  const time = Date.UTC(2027, 0, 4, 0, 5);
  const written = [format.time(time, "time"), format.number(1234.5), format.time(time, "weekday")];
  return written.map((text) => text.replace(/\s/g, " "));
}

test("numbers and times follow the browser, and names the language", () => {
  deepEqual(samples("nl-NL", "nl-NL"), ["0:05", "1.234,5", "ma"]);
  deepEqual(samples("en", "nl-NL"), ["0:05", "1.234,5", "Mon"]);
  deepEqual(samples("de", "en-US"), ["12:05 AM", "1,234.5", "Mo"]);
});

test("a browser that says only `en` has no region to follow", () => {
  deepEqual(samples("de", "en"), ["0:05", "1.234,5", "Mo"]);
});

test("a setting comes first, and midnight is never 24", () => {
  deepEqual(samples("en-US", "en-US", "24", "space_comma"), ["00:05", "1 234,5", "Mon"]);
  deepEqual(samples("en-GB", "en-GB", "12"), ["12:05 am", "1,234.5", "Mon"]);
});
