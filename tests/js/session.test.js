import assert from "node:assert/strict";
import { test } from "node:test";
import { sockets } from "./page.js";

const { Session } = await import("../../static/js/room/session.js");

const ROOM = {
  type: "room",
  you: 1,
  host: 1,
  members: [{ member: 1, name: "Asha" }],
  former: [{ member: 2, name: "Bilal" }],
};

function round(number, seq, events, more = {}) {
  const seats = [
    { member: 1, left: false },
    { member: 2, left: true },
  ];
  const log = events.map((n) => ({ n }));
  return {
    type: "round",
    game: "bluff",
    number,
    seq,
    events: log,
    over: false,
    you: 0,
    seats,
    ...more,
  };
}

async function join() {
  const session = new Session("/ws/", () => {});
  const updates = [];
  /** Resolves when the session has dealt with all of the messages. */
  const hear = (...messages) =>
    new Promise((resolve) => {
      session.on("pong", resolve);
      for (const message of [...messages, { type: "pong" }]) sockets[0].deliver(message);
    });
  await hear(ROOM);
  session.watch((_, update) => updates.push(update));
  return { session, updates, hear };
}

const numbers = (events) => events.map(({ n }) => n);

test("messages keep their order while a game's modules load", async () => {
  const { session, hear } = await join();
  const seen = [];
  session.on("said", () => seen.push(session.round?.seq));
  await hear(round(1, 0, []), { type: "said" }, round(1, 1, [1]), { type: "said" });
  assert.deepEqual(seen, [0, 1]);
});

test("a late arrival gets the log, with nothing to animate", async () => {
  const { session, updates, hear } = await join();
  await hear(round(1, 2, [1, 2]));
  assert.deepEqual(numbers(session.log), [1, 2]);
  assert.deepEqual(updates, [{ newEvents: [], dealt: false, ended: false }]);
});

test("a reconnection repeats no event, and animates the last three that were missed", async () => {
  const { session, updates, hear } = await join();
  await hear(round(1, 1, [1]), round(1, 6, [1, 2, 3, 4, 5, 6]), round(1, 6, [1, 2, 3, 4, 5, 6]));
  assert.deepEqual(numbers(session.log), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(
    updates.map(({ newEvents }) => numbers(newEvents)),
    [[], [4, 5, 6], []],
  );
});

test("each deal and each ending is announced once, and a deal empties the log", async () => {
  const { session, updates, hear } = await join();
  const [deal, end] = [round(1, 0, []), round(1, 1, [1], { over: true })];
  await hear(deal, deal, end, end, round(2, 0, []));
  assert.deepEqual(
    updates.map(({ dealt }) => dealt),
    [true, false, false, false, true],
  );
  assert.deepEqual(
    updates.map(({ ended }) => ended),
    [false, false, true, false, false],
  );
  assert.deepEqual(session.log, []);
});

for (const [number, seq] of [
  [2, 4],
  [1, 9],
]) {
  test(`going back from round 2, move 5 to round ${number}, move ${seq} reloads`, async () => {
    const { session, hear } = await join();
    await hear(round(2, 5, []), round(number, seq, []));
    assert.deepEqual([location.reload.mock.callCount(), session.round.seq], [1, 5]);
  });
}

test("an answer is awaited until a round, an error or a lost socket", async () => {
  const { session, hear } = await join();
  for (const outcome of [
    () => hear(round(1, 1, [])),
    () => hear({ type: "error" }),
    () => sockets[0].hangUp(),
  ]) {
    session.act("p", { action: "pass" });
    assert.equal(session.awaitingAnswer, true);
    await outcome();
    assert.equal(session.awaitingAnswer, false);
  }
  assert.deepEqual(sockets[0].sent[0], { type: "act", prompt: "p", action: "pass" });
});

test("a move that cannot be sent is reported and not awaited", async (t) => {
  const { session } = await join();
  const unsent = t.mock.fn();
  session.on("unsent", unsent);
  sockets[0].hangUp();
  session.act("p", {});
  assert.deepEqual([unsent.mock.callCount(), session.awaitingAnswer], [1, false]);
});

test("a listener that throws is reported and holds up nothing", async () => {
  const { session, hear } = await join();
  session.on("said", () => assert.fail());
  await hear({ type: "said" }, round(1, 0, []));
  assert.deepEqual([reportError.mock.callCount(), session.isPlaying], [1, true]);
});

test("someone who has gone is still named in their round", async () => {
  const { session, hear } = await join();
  await hear(round(1, 0, [], { you: 1 }));
  assert.deepEqual(
    [0, 1, 2].map((seat) => session.seated(seat).name),
    ["Asha", "Bilal", "?"],
  );
  assert.deepEqual([session.isHost, session.isPlaying], [true, false]);
});
