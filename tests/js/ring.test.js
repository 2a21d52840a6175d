import assert from "node:assert/strict";
import { test } from "node:test";
import { ringPlace } from "../../static/js/room/ring.js";

/** How far round a place is, clockwise from the bottom. */
function progress({ edge, rows, along }) {
  const low = rows === "3" ? 0.5 : 0;
  return { bottom: 0, left: 1 - low, top: 2 + along, right: 3 + low }[edge];
}

test("at every size of table, each seat has a place further clockwise than the last", () => {
  for (let count = 2; count <= 10; count++) {
    const places = Array.from({ length: count }, (_, step) => progress(ringPlace(step, count)));
    assert.equal(places[0], 0);
    for (let step = 1; step < count; step++) assert.ok(places[step] > places[step - 1]);
  }
});
