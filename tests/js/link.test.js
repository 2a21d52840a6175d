import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../static/js/lib/link.js";
import { fire, sockets, timePasses } from "./page.js";

function connect(isUrgent = false) {
  const told = [];
  const link = new Link("/ws/", {
    message: ({ type }) => told.push(type),
    binary: ({ byteLength }) => told.push(byteLength),
    state: (up) => told.push(up ? "up" : "down"),
    refused: () => told.push("refused"),
    isUrgent: () => isUrgent,
  });
  return { link, told };
}

function connected(isUrgent = false) {
  const made = connect(isUrgent);
  sockets[0].deliver({ type: "room" });
  made.told.length = 0;
  return made;
}

function msUntilRetry() {
  sockets.at(-1).hangUp();
  const before = sockets.length;
  let waited = 0;
  for (; sockets.length === before && waited < 5000; waited += 10) timePasses(10);
  return waited;
}

test("it is up once, from the first message, and passes on text and audio", () => {
  const { told } = connect();
  assert.equal(sockets[0].url, "wss://mandli.test/ws/");
  for (const each of [{ type: "room" }, new ArrayBuffer(3), { type: "pong" }])
    sockets[0].deliver(each);
  assert.deepEqual(told, ["up", "room", 3, "pong"]);
});

test("a socket that is only told why it is turned away was never up", () => {
  const { told } = connect();
  sockets[0].deliver({ type: "error" });
  sockets[0].hangUp();
  assert.deepEqual(told, ["error", "down", "refused"]);
});

for (const [code, expected] of [
  [1006, ["down"]],
  [4000, ["down", "refused"]],
]) {
  test(`closing with ${code} tells the listener: ${expected}`, () => {
    const { told } = connected();
    sockets[0].hangUp(code);
    assert.deepEqual(told, expected);
  });
}

test("nothing is queued while it is down", () => {
  const { link } = connect();
  assert.equal(link.send({ type: "start" }), false);
  sockets[0].deliver({ type: "room" });
  assert.equal(link.send({ type: "sit" }), true);
  assert.deepEqual(sockets[0].sent, [{ type: "sit" }]);
});

test("retries slow down to three seconds, and start afresh after a success", (t) => {
  t.mock.method(Math, "random", () => 1);
  connect();
  assert.deepEqual([1, 2, 3, 4, 5].map(msUntilRetry), [250, 500, 1000, 2000, 3000]);
  sockets.at(-1).deliver({ type: "room" });
  assert.equal(msUntilRetry(), 250);
});

test("phones do not all retry at the same moment", (t) => {
  t.mock.method(Math, "random", () => 0);
  connect();
  assert.equal(msUntilRetry(), 150);
});

test("a silent socket is pinged, and dropped only if it does not answer", () => {
  const { told } = connected();
  timePasses(10_000);
  assert.deepEqual(sockets[0].sent, [{ type: "ping" }]);
  sockets[0].deliver({ type: "pong" });
  timePasses(14_990);
  assert.deepEqual(told, ["pong"]);
  timePasses(10);
  assert.deepEqual(told, ["pong", "down"]);
});

const states = () => sockets.map(({ readyState }) => readyState);

test("when seconds matter, a spare is opened after 5.5 s of silence and takes over", () => {
  const { link, told } = connected(true);
  timePasses(5490);
  assert.deepEqual([sockets[0].sent, states()], [[{ type: "ping" }], [1]]);
  timePasses(10);
  sockets[1].deliver({ type: "room" });
  link.send({ type: "sit" });
  assert.deepEqual(
    [told, states()],
    [
      ["down", "up", "room"],
      [3, 1],
    ],
  );
  assert.deepEqual(sockets[1].sent, [{ type: "sit" }]);
});

test("a socket that is only slow is kept, and is given longer the next time", () => {
  const { told } = connected(true);
  for (let ping = 0; ping < 3; ping++) {
    timePasses(3500 + 4000);
    sockets[0].deliver({ type: "pong" });
  }
  assert.deepEqual(
    [told, states()],
    [
      ["pong", "pong", "pong"],
      [1, 3],
    ],
  );
});

test("a socket that is being spoken to is not pinged", () => {
  connected(true);
  for (let move = 0; move < 10; move++) {
    timePasses(3000);
    sockets[0].deliver({ type: "round" });
  }
  assert.deepEqual(sockets[0].sent, []);
});

test("a spare that is turned away costs the first socket nothing", () => {
  const { told } = connected(true);
  timePasses(5500);
  sockets[1].deliver({ type: "error" });
  assert.deepEqual([told, states()], [[], [1, 3]]);
});

test("a slow spare is waited for after the first socket is given up", () => {
  const { told } = connected(true);
  timePasses(10_000);
  assert.deepEqual([told, states()], [["down"], [3, 0]]);
  sockets[1].deliver({ type: "room" });
  assert.deepEqual(told, ["down", "up", "room"]);
});

test("when seconds matter, a hung attempt is soon replaced, but every third may be slow", (t) => {
  t.mock.method(Math, "random", () => 1);
  connected(true);
  msUntilRetry();
  const lifetimes = [1, 2, 3].map(() => {
    const [attempt, from] = [sockets.at(-1), performance.now()];
    while (attempt.readyState === 0) timePasses(10);
    const lifetime = performance.now() - from;
    while (sockets.at(-1) === attempt) timePasses(10);
    return lifetime;
  });
  assert.deepEqual(lifetimes, [4000, 10_000, 4000]);
});

test("a socket that never opens is given up after ten seconds", () => {
  const { told } = connect();
  timePasses(9990);
  assert.deepEqual(told, []);
  timePasses(300);
  assert.deepEqual([told, sockets.length], [["down"], 2]);
});

test("it follows the network at once, and no longer hears the old socket", () => {
  const { told } = connected();
  fire("offline");
  fire("online");
  sockets[0].deliver({ type: "round" });
  assert.deepEqual([told, sockets.length], [["down"], 2]);
  timePasses(1000);
  assert.equal(sockets.length, 2);
});

test("a phone that wakes checks its socket", () => {
  connected();
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }
  assert.deepEqual(sockets[0].sent, [{ type: "ping" }]);
});

test("a closed link stays closed", () => {
  connected().link.close();
  fire("online");
  timePasses(30_000);
  assert.deepEqual(
    sockets.map(({ readyState }) => readyState),
    [3],
  );
});
