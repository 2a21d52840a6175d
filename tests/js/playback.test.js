import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Playback } from "../../static/js/records/playback.js";

/** Four steps, of which the third is a showdown. */
function replay(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const drawn = [];
  const stage = (step) => {
    if (step !== 2) return null;
    const staging = {};
    staging.done = new Promise((resolve) => {
      staging.hurry = () => resolve();
      setTimeout(resolve, 3000);
    });
    return staging;
  };
  const player = new Playback({ last: 3, draw: (step) => drawn.push(step), stage, changed() {} });
  async function wait(seconds) {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      context.mock.timers.tick(100);
      await settled();
    }
    return drawn;
  }
  return { player, wait };
}

test("it plays to the end, holding a showdown's result back, and can start again", async (t) => {
  const { player, wait } = replay(t);
  player.go(0, { playing: true });
  assert.deepEqual(await wait(5), [0, 1]);
  assert.deepEqual(await wait(9), [0, 1, 2, 3]);
  assert.equal(player.isPlaying, false);
  player.toggle();
  assert.deepEqual(await wait(0.1), [0, 1, 2, 3, 0]);
});

test("a pause lets a showdown finish, and stops there", async (t) => {
  const { player, wait } = replay(t);
  player.go(2, { animated: true, playing: true });
  player.toggle();
  assert.deepEqual(await wait(9), [2]);
});

test("of several taps during a showdown, only the last is drawn", async (t) => {
  const { player, wait } = replay(t);
  player.go(2, { animated: true, playing: true });
  player.go(3);
  player.go(1);
  assert.deepEqual(await wait(9), [1]);
});
