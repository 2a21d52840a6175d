// The lines heard since the page opened, which stay in memory, and whom this device has muted.

import { prefer, prefers } from "../lib/preferences.js";

/** @typedef {{member: number, text: string, typed: boolean}} Line */

const MOST_LINES = 100;

export class Conversation {
  /** @type {Line[]} */
  #lines = [];
  /** @type {WeakSet<Line>} */
  #read = new WeakSet();

  /** Oldest first. Undoing a mute brings back what was said before it. */
  get lines() {
    return this.#lines.filter(({ member }) => !this.isMuted(member));
  }

  /** @param {Line} line */
  add(line) {
    this.#lines = [...this.#lines, line].slice(-MOST_LINES);
  }

  /** @param {number | null | undefined} reader */
  unreadBy(reader) {
    return this.lines.filter((line) => line.member !== reader && !this.#read.has(line)).length;
  }

  markRead() {
    this.#read = new WeakSet(this.#lines);
  }

  /** @param {number} member */
  isMuted(member) {
    return prefers(`chat-muted.${member}`, false);
  }

  /** @param {number} member @param {boolean} muted */
  setMuted(member, muted) {
    prefer(`chat-muted.${member}`, muted);
  }
}
