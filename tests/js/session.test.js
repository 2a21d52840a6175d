import assert from "node:assert/strict";
import { test } from "node:test";
import { sockets, timePasses } from "./page.js";

const { Session } = await import("../../static/js/room/session.js");

const ROOM = {
  type: "room",
  code: "ROOM",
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

/** The function resolves when the session has dealt with all of the messages. */
function hearing(session) {
  return (...messages) =>
    new Promise((resolve) => {
      session.on("pong", resolve);
      for (const message of [...messages, { type: "pong" }]) sockets.at(-1).deliver(message);
    });
}

async function join() {
  const session = new Session("/ws/", () => {});
  const updates = [];
  const hear = hearing(session);
  await hear(ROOM);
  session.watch((_, update) => updates.push(update));
  return { session, updates, hear };
}

const sentOn = (index) => sockets[index].sent.filter(({ type }) => type !== "ping");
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
    assert.deepEqual([session.pending, sentOn(0)], [null, [PASS]]);
  });
}

test("an unanswered move goes again on a new socket, whatever was on its way", async () => {
  const { hear, pass } = await onTurn();
  pass();
  await hear({ type: "said" });
  timePasses(2000);
  await hear(ROOM, ASKED, ASKED);
  assert.deepEqual([sentOn(0), sentOn(1)], [[PASS], [RESENT]]);
});

test("a move whose prompt closed meanwhile is resent, for the server to say why", async () => {
  const { session, hear, pass } = await onTurn();
  pass();
  timePasses(2000);
  await hear(ROOM, round(2, 0, []));
  assert.deepEqual([session.pending, sentOn(1)], [null, [RESENT]]);
});

test("a move made while offline reconnects at once, and outlasts being turned away", async () => {
  const { hear, pass } = await onTurn();
  sockets[0].hangUp();
  pass();
  sockets[1].deliver({ type: "error", code: "busy" });
  sockets[1].hangUp(4503);
  timePasses(500);
  await hear(ROOM, ASKED);
  assert.deepEqual([sentOn(1), sentOn(2)], [[], [RESENT]]);
});

test("any other message is never repeated, and the player is told of the doubt", async () => {
  const { session, hear } = await join();
  const told = [];
  for (const type of ["unsent", "unconfirmed"]) session.on(type, () => told.push(type));
  session.send({ type: "add_bot" });
  timePasses(2000);
  await hear(ROOM);
  assert.deepEqual(sentOn(1), []);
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

test("a region that throws is reported, and later ones are drawn", async () => {
  const { session, hear } = await join();
  const drawn = [];
  session.watch(() => assert.fail());
  session.watch(() => drawn.push("region"));
  session.on("said", () => assert.fail());
  session.on("said", () => drawn.push("line"));
  await hear(round(1, 0, []), { type: "said" });
  assert.deepEqual([drawn, reportError.mock.callCount()], [["region", "line"], 2]);
});

const SAY = { type: "say", text: "It was me" };
const SAID = { ...SAY, type: "said", member: 1 };
const chat = (text) => ({ type: "chat", text });

function noteFates(session) {
  const fates = [];
  session.on("settled", ({ line, arrived }) => fates.push([line.text, arrived]));
  return fates;
}

test("each line of chat is pending until it is echoed, refused or lost", async () => {
  const { session, hear } = await join();
  const fates = noteFates(session);
  for (const text of ["one", "two  too", "three"]) session.type(chat(text));
  assert.deepEqual(session.unsent("chat"), ["one", "two  too", "three"]);
  const notEchoes = [
    { ...chat("one"), member: 2 },
    { ...chat("I’m ready."), member: 1, phrase: "ready" },
  ];
  await hear(...notEchoes, { type: "error" });
  await hear({ ...chat("two too"), member: 1 });
  sockets[0].hangUp();
  assert.equal(session.type(chat("four")), false);
  await hear(ROOM);
  assert.deepEqual(fates, [
    ["one", false],
    ["two  too", true],
    ["three", false],
  ]);
  assert.deepEqual(sentOn(1), []);
});

test("a refused line of chat does not take back the move behind it", async () => {
  const { session, hear, pass } = await onTurn();
  session.type(chat("one"));
  pass();
  await hear({ type: "error" });
  assert.notEqual(session.pending, null);
  await hear({ type: "error" });
  assert.equal(session.pending, null);
});

test("words go again after a dead link, and their move only once the table has them", async () => {
  const { session, hear, pass } = await onTurn();
  session.type(SAY);
  pass();
  timePasses(2000);
  await hear(ROOM, ASKED, { ...SAID, text: "An earlier line" });
  assert.deepEqual([sentOn(0), sentOn(1)], [[SAY], [SAY]]);
  await hear(SAID);
  assert.deepEqual(sentOn(1), [SAY, RESENT]);
});

test("refused words take their move back with them", async () => {
  const { session, hear, pass } = await onTurn();
  const fates = noteFates(session);
  session.type(SAY);
  pass();
  await hear({ type: "error" });
  assert.deepEqual([session.pending, sentOn(0), fates], [null, [SAY], [[SAY.text, false]]]);
});

for (const [when, next, expected] of [
  ["in the same round", ASKED, [SAY, RESENT]],
  ["in the next round, but not the words", round(2, 0, []), [RESENT]],
]) {
  test(`a move and words that wait offline are sent after a reload ${when}`, async () => {
    const { session, pass } = await onTurn();
    sockets[0].hangUp();
    session.type(SAY);
    pass();
    const reloaded = new Session("/ws/", () => {});
    const hear = hearing(reloaded);
    await hear(ROOM, next);
    await hear(SAID, round(2, 0, []));
    assert.deepEqual([sentOn(sockets.length - 1), Object.keys(sessionStorage)], [expected, []]);
  });
}

test("another member in the same tab does not inherit a waiting move", async () => {
  const { pass } = await onTurn();
  pass();
  await hearing(new Session("/ws/", () => {}))({ ...ROOM, you: 2 }, ASKED);
  assert.deepEqual([sentOn(1), Object.keys(sessionStorage)], [[], []]);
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

/** A session in which every event with an even number is a call, whose staging the test ends. */
async function withShowdowns() {
  const joined = await join();
  const stagings = [];
  joined.session.suspense.stage = ({ n }) => {
    if (n % 2) return null;
    const staging = { isHurried: false, hurry: () => Object.assign(staging, { isHurried: true }) };
    staging.done = new Promise((resolve) => Object.assign(staging, { end: resolve }));
    stagings.push(staging);
    return staging;
  };
  await joined.hear(round(1, 1, [1], { clocks: [] }));
  const deliver = async (...messages) => {
    for (const message of messages) sockets.at(-1).deliver(message);
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
  };
  const move = (seq, more) => round(1, seq, [seq], { clocks: [], ...more });
  return { ...joined, stagings, deliver, move };
}

test("a showdown holds back the totals before it and the moves after it, but no reaction", async () => {
  const { session, stagings, deliver, move } = await withShowdowns();
  const reactions = [];
  session.on("reaction", (message) => reactions.push(message));
  await deliver({ ...ROOM, totals: [{ points: 20 }] }, move(2), move(3), move(4));
  await deliver({ type: "reaction" });
  const seen = () => [session.round.seq, session.room.totals?.length, stagings.length];
  assert.deepEqual([seen(), reactions.length], [[1, undefined, 1], 1]);
  stagings[0].end();
  await deliver();
  assert.deepEqual(seen(), [3, 1, 2]);
  assert.ok(!stagings.some(({ isHurried }) => isHurried));
});

test("a showdown is cut short only for someone whose clock has started since", async () => {
  const { stagings, deliver, move } = await withShowdowns();
  const turn = (id) => ({ clocks: [{ seat: 0 }], prompt: { id }, prompts: [{ id }] });
  await deliver(move(2, turn("a")), round(1, 2, [1, 2], turn("a")));
  assert.equal(stagings[0].isHurried, false);
  await deliver(move(3, turn("b")));
  assert.equal(stagings[0].isHurried, true);
});

test("a call that was missed among other moves, or has waited long, is not staged", async () => {
  const { session, stagings, deliver, move } = await withShowdowns();
  await deliver(round(1, 3, [1, 2, 3], { clocks: [] }));
  assert.deepEqual([session.round.seq, stagings.length], [3, 0]);
  await deliver(move(4), move(5), move(6));
  timePasses(4500);
  stagings[0].end();
  await deliver();
  assert.deepEqual([session.round.seq, stagings.length], [6, 1]);
});
