import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fire, nameOf, timePasses } from "./page.js";

const { prefer } = await import("../../static/js/lib/preferences.js");
const { makeSounds, sound } = await import("../../static/js/effects/sounds.js");
const { celebrateWins } = await import("../../static/js/effects/celebration.js");
const game = await import("../../static/js/games/bluff/words.js");

/** The waveform of each note that has been started. */
let notes;

class Node {
  gain = this;
  frequency = this;
  constructor(_, { type } = {}) {
    this.start = () => notes.push(type);
  }
}
for (const method of ["connect", "stop", "setValueAtTime"]) {
  Node.prototype[method] = function () {
    return this;
  };
}
Node.prototype.linearRampToValueAtTime = Node.prototype.exponentialRampToValueAtTime = () => {};
globalThis.OscillatorNode = globalThis.GainNode = Node;
globalThis.AudioContext = class {
  currentTime = 0;
  resume() {}
};

function listening() {
  const painters = [];
  const session = { online: true, live: {}, game, nameOf, watch: (each) => painters.push(each) };
  makeSounds(session);
  fire("click");
  return (change, newEvents = []) => {
    Object.assign(session, { roundReceivedAt: performance.now() }, change);
    for (const painter of painters) painter({}, { newEvents });
  };
}

beforeEach(() => {
  notes = [];
  prefer("sound", true);
});

test("the last five seconds of your own turn tick, until you move", () => {
  const update = listening();
  update({ ownClock: { ms_left: 25_000, ms_total: 25_000 } });
  timePasses(19_900);
  assert.deepEqual(notes, []);
  timePasses(2200);
  assert.deepEqual(notes, ["square", "square", "square"]);
  update({ ownClock: undefined });
  timePasses(5000);
  assert.equal(notes.length, 3);
});

test("a lie and the truth sound different, and neither sounds with the switch off", () => {
  listening();
  const heard = (name) => {
    notes = [];
    sound(name);
    return notes[0];
  };
  assert.deepEqual([heard("caught"), heard("honest")], ["sawtooth", "sine"]);
  prefer("sound", false);
  assert.equal(heard("caught"), undefined);
});

test("under reduced motion a win is only heard, and the winner hears more", () => {
  listening();
  const heardBy = (you) => {
    notes = [];
    const round = { seats: [{ member: 7 }, { member: 8 }], scores: [{ won: true }, {}] };
    const watch = (painter) => painter({}, { ended: true });
    celebrateWins({
      room: { you },
      round,
      log: [],
      watch,
      person: () => assert.fail("a face is drawn"),
    });
    timePasses(3000);
    return notes.length;
  };
  const [winner, other] = [heardBy(7), heardBy(8)];
  assert.ok(winner > other && other > 0);
});
