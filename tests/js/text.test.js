import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.js";

document.documentElement = { lang: "en" };
const { inItsZone } = await import("../../static/js/evening/dates.js");
const CHARACTERS = "../../static/js/lib/characters.js";
const modern = await import(CHARACTERS);
delete Intl.Segmenter;
const old = await import(`${CHARACTERS}?old`);

for (const [browser, { shortened }] of Object.entries({ modern, old })) {
  test(`text is cut only between characters, in a browser that is ${browser}`, () => {
    for (const each of ["🇮🇳", "👨‍👩‍👧", "👍🏽", "कि", "क्षि", "e\u0301"]) {
      assert.equal(shortened(`!${each.repeat(79)}`, 80), `!${each.repeat(79)}`);
      assert.equal(shortened(`!${each.repeat(80)}`, 80), `!${each.repeat(79)}…`);
    }
    assert.equal(shortened("one two three", 10), "one two…");
  });
}

for (const [what, starts, time_zone, zone] of [
  ["knows", "2027-03-20T20:00:00+05:30", "Asia/Kolkata", "IST"],
  ["does not know", "2027-03-20T20:00:00+02:00", "Europe/Atlantis", "GMT+02:00"],
  ["has other rules for", "2027-03-20T20:00:00-03:00", "Asia/Kolkata", "GMT-03:00"],
]) {
  test(`a plan keeps its time in a zone that the browser ${what}`, () => {
    const told = inItsZone({ starts, time_zone }).replace(/\s/g, " ");
    assert.equal(told.replace("Saturday,", "Saturday"), `Saturday 20 March, 8:00 pm ${zone}`);
  });
}
