import assert from "node:assert/strict";
import { test } from "node:test";
import { placesGained } from "../../static/js/room/places.js";

const moves = (points, gains, bots = []) => {
  const standings = points.map((sum, member) => ({
    member,
    points: sum,
    bot: bots.includes(member) ? "easy" : null,
  }));
  return Object.fromEntries(placesGained(standings, new Map(gains.entries())));
};

test("an overtaking moves both people, and drawing level moves one", () => {
  assert.deepEqual(moves([32, 30, 15], [22, 10, 5]), { 0: 1, 1: -1, 2: -1 });
  assert.deepEqual(moves([30, 30, 15], [10, 20, 10]), { 0: 0, 1: 1, 2: 0 });
});

test("nobody moves in the first round, and a bot holds no place", () => {
  assert.deepEqual(moves([20, 10, 5], [20, 10, 5]), { 0: 0, 1: 0, 2: 0 });
  assert.deepEqual(moves([40, 30, 20], [35, 10, 10], [0]), { 1: 0, 2: 0 });
});
