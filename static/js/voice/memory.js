// What this tab remembers: what it has seen of its person's other tabs, and its place in voice.

import { randomName } from "./sofa.js";

/** Longer than the other tab takes to reload or reconnect. */
const TAKE_BACK_AFTER_MS = 4000;

/** A person is in voice from one tab at a time. */
export class Tab {
  name = randomName();
  /** A tap takes voice from another tab. A reload or a reconnection does not. */
  takingOver = false;
  /** Another of this person's tabs, perhaps on another device, is in voice. */
  hasRival = false;
  #rivalSeenAt = 0;

  /** No other tab has been in voice for a while. */
  get mayTakeBack() {
    return !this.hasRival && performance.now() - this.#rivalSeenAt > TAKE_BACK_AFTER_MS;
  }

  /** @param {import("./types.js").Caller[]} callers @param {number} me */
  follow(callers, me) {
    this.hasRival = callers.some(({ member, tab }) => member === me && tab !== this.name);
    if (this.hasRival) this.#rivalSeenAt = performance.now();
  }

  /** The next join is a new caller's, to whom the others connect afresh. */
  reset() {
    this.name = randomName();
    this.takingOver = false;
    this.#rivalSeenAt = performance.now();
  }
}

// Stored for this tab alone, so that a reload comes back listening. Storage can be blocked.
/** @typedef {{speaker: boolean, sofa: string, carries: boolean}} Memory */

/** @param {string} code @param {Memory?} memory Null when out of voice. */
export function remember(code, memory) {
  try {
    sessionStorage.setItem(`mandli.voice.${code}`, JSON.stringify(memory));
  } catch {}
}

/** @param {string} code @returns {Memory?} */
export function recall(code) {
  try {
    return JSON.parse(sessionStorage.getItem(`mandli.voice.${code}`) ?? "null");
  } catch {
    return null;
  }
}
