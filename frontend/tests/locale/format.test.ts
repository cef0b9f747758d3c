import { equal, throws } from "node:assert/strict";
import { test } from "node:test";
import { DASH } from "../../locale/format";
import { ENGLISH } from "../../locale/words";
import { formatter } from "../support/samples";

const british = formatter("en-GB", "Europe/Rome", ENGLISH);
const german = formatter("de-DE", "America/New_York", { ...ENGLISH, yes: "Ja" });

test("each formatter keeps to its own locale, words and zone", () => {
  const noon = Date.UTC(2027, 0, 4, 17);
  equal(british.number(12345.5), "12,345.5");
  equal(german.number(12345.5), "12.345,5");
  equal(british.value(true), "Yes");
  equal(german.value(true), "Ja");
  equal(british.time(noon, "time"), "18:00");
  equal(german.time(noon, "time"), "12:00");
});

test("numbers have no float noise and no minus zero", () => {
  equal(british.number(0.1 + 0.2), "0.3");
  equal(british.number(-0.3, 0), "0");
  equal(british.number(2, 2), "2.00");
  equal(british.number(null), DASH);
});

test("a moment is in the house's zone if it has an offset, or else as written", () => {
  equal(british.value({ moment: "2027-01-04T12:00:00Z", style: "time" }), "13:00");
  equal(british.value({ moment: "2027-01-04T12:00:00", style: "time" }), "12:00");
  equal(german.value({ moment: "2027-01-04" }), "4. Jan. 2027");
});

test("the house's offset follows daylight saving", () => {
  equal(british.houseOffset(Date.UTC(2027, 0, 4, 0, 0, 30)), 3_600_000);
  equal(british.houseOffset(Date.UTC(2027, 6, 4)), 7_200_000);
});

test("an unknown zone is an error, unless it is the house's own", () => {
  throws(() => british.time(0, "time", "No/Where"));
  formatter("en", "No/Where", ENGLISH).time(0, "time");
});
