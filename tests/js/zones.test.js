import assert from "node:assert/strict";
import { test } from "node:test";
import { findZones } from "../../static/js/host/zones.js";

const PLACES = [
  ["Indian/Maldives", "MV", ""],
  ["Indian/Chagos", "IO", ""],
  ["America/Indiana/Indianapolis", "US", ""],
  ["Asia/Kolkata", "IN", "Delhi, Mumbai"],
  ["America/Sao_Paulo", "BR", ""],
  ["Mars/Olympus", "IN", ""],
];

const labels = (typed, locale = "en-IN") => findZones(PLACES, typed, locale).map((it) => it.label);

test("India finds India first, and not the Maldives", () => {
  assert.deepEqual(labels(" india "), [
    "Kolkata, India",
    "Chagos, British Indian Ocean Territory",
    "Indianapolis, United States",
  ]);
});

test("a zone is found by a city, and by a country in the reader's language", () => {
  assert.deepEqual(labels("mum"), ["Mumbai, India"]);
  assert.deepEqual(labels("São Paulo"), ["Sao Paulo, Brazil"]);
  assert.equal(labels("भारत", "hi-IN")[0], "Kolkata, भारत");
  assert.deepEqual(labels(""), []);
});
