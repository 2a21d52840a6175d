import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, timePasses } from "./page.js";

const { keepAwake } = await import("../../static/js/room/wake-lock.js");

const settle = () => new Promise(setImmediate);

/** Like Safari, it grants a first lock only during a tap. */
function iPhone() {
  const note = { hidden: true };
  const phone = { locks: [], asked: 0, told: [], note, isTapped: false, savesPower: false };
  const request = async () => {
    phone.asked++;
    if (phone.savesPower || !(phone.isTapped || phone.locks.length)) throw new Error("NotAllowed");
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = () => {
      lock.released = true;
      lock.dispatchEvent(new Event("release"));
    };
    phone.locks.push(lock);
    return lock;
  };
  Object.assign(navigator, { wakeLock: { request }, vendor: "Apple Computer, Inc." });
  document.querySelectorAll = () => [note];
  const session = { room: { you: 1 }, live: null, watch: (each) => (phone.paint = each) };
  keepAwake(session, (text) => phone.told.push(text));
  phone.show = (live) => {
    session.live = live;
    phone.paint();
    return settle();
  };
  phone.tap = () => {
    phone.isTapped = true;
    fire("pointerup");
    phone.isTapped = false;
    return settle();
  };
  phone.isAwake = () => phone.locks.some(({ released }) => !released);
  return phone;
}

test("a refusal asks for a tap, and the tap gets the lock", async () => {
  const phone = iPhone();
  await phone.show({});
  await phone.show({});
  assert.deepEqual([phone.asked, phone.told], [1, ["Tap the screen once to keep it on."]]);
  await phone.tap();
  await phone.tap();
  assert.deepEqual([phone.isAwake(), phone.asked], [true, 2]);
  await phone.show(null);
  assert.equal(phone.isAwake(), false);
});

test("a tap in the lobby is enough for a round in which nothing is tapped", async () => {
  const phone = iPhone();
  await phone.tap();
  assert.equal(phone.isAwake(), false);
  await phone.show({});
  assert.deepEqual([phone.isAwake(), phone.told], [true, []]);
});

test("a lock that the phone takes back is asked for again, and the menu tells of a refusal", async () => {
  const phone = iPhone();
  const takeBack = () => {
    phone.locks.at(-1).release();
    timePasses(1000);
    return settle();
  };
  await phone.tap();
  await phone.show({});
  await takeBack();
  assert.deepEqual([phone.isAwake(), phone.note.hidden], [true, true]);
  phone.savesPower = true;
  await takeBack();
  assert.deepEqual([phone.isAwake(), phone.note.hidden], [false, false]);
});

test("the lock comes back with the page, and not during a pause", async () => {
  const phone = iPhone();
  await phone.tap();
  await phone.show({});
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    await settle();
    assert.equal(phone.isAwake(), !hidden);
  }
  await phone.show({ paused: "host" });
  await phone.tap();
  assert.equal(phone.isAwake(), false);
});
