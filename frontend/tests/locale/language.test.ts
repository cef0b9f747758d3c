import { equal } from "node:assert/strict";
import { test } from "node:test";
import { bestLanguage, localeTag } from "../../locale/language";

const OFFERED = ["en", "de", "it"];

test("a saved choice comes first, then the browser's languages, then English", () => {
  equal(bestLanguage(OFFERED, "it", ["de-AT"]), "it");
  equal(bestLanguage(OFFERED, "fr", ["nl-BE", "de-AT", "it"]), "de");
  equal(bestLanguage(OFFERED, null, ["ja"]), "en");
});

test("the browser's region counts only for its own language", () => {
  equal(localeTag("en", ["de-AT", "en-GB"]), "en-GB");
  equal(localeTag("it", ["de-AT"]), "it");
});
