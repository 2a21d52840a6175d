import assert from "node:assert/strict";
import { test } from "node:test";
import { sockets, timePasses } from "./page.js";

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
    prompts: [],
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
      for (const message of [...messages, { type: "pong" }]) sockets.at(-1).deliver(message);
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

const ASKED = round(1, 4, [], { prompts: [{ id: "p" }] });
const PASS = { type: "act", prompt: "p", action: "pass" };
const RESENT = { ...PASS, resent_since: 4 };

async function onTurn() {
  const joined = await join();
  await joined.hear(ASKED);
  return { ...joined, pass: () => joined.session.act("p", { action: "pass" }) };
}

for (const [what, verdict] of [
  ["its prompt closes", round(1, 5, [])],
  ["it is refused", { type: "error" }],
]) {
  test(`a move is drawn at once, sent once, and pending until ${what}`, async () => {
    const { session, updates, hear, pass } = await onTurn();
    const painted = updates.length;
    pass();
    pass();
    assert.equal(updates.length, painted + 1);
    await hear({ ...ASKED, seq: 5 });
    assert.deepEqual(session.pending, { prompt: "p", answer: { action: "pass" } });
    await hear(verdict);
    assert.deepEqual([session.pending, sockets[0].sent], [null, [PASS]]);
  });
}

test("an unanswered move goes again on a new socket, whatever was on its way", async () => {
  const { hear, pass } = await onTurn();
  pass();
  await hear({ type: "said" });
  timePasses(2000);
  await hear(ROOM, ASKED, ASKED);
  assert.deepEqual([sockets[0].sent, sockets[1].sent], [[PASS], [RESENT]]);
});

test("a move whose prompt closed meanwhile is resent, for the server to say why", async () => {
  const { session, hear, pass } = await onTurn();
  pass();
  timePasses(2000);
  await hear(ROOM, round(2, 0, []));
  assert.deepEqual([session.pending, sockets[1].sent], [null, [RESENT]]);
});

test("a move made while offline reconnects at once, and outlasts being turned away", async () => {
  const { hear, pass } = await onTurn();
  sockets[0].hangUp();
  pass();
  sockets[1].deliver({ type: "error", code: "busy" });
  sockets[1].hangUp(4503);
  timePasses(500);
  await hear(ROOM, ASKED);
  assert.deepEqual([sockets[1].sent, sockets[2].sent], [[], [RESENT]]);
});

test("any other message is never repeated, and the player is told of the doubt", async () => {
  const { session, hear } = await join();
  const told = [];
  for (const type of ["unsent", "unconfirmed"]) session.on(type, () => told.push(type));
  session.send({ type: "add_bot" });
  timePasses(2000);
  await hear(ROOM);
  assert.deepEqual(sockets[1].sent, []);
  sockets[1].hangUp();
  session.send({ type: "add_bot" });
  assert.deepEqual(told, ["unconfirmed", "unsent"]);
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
