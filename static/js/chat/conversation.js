// The lines that this tab has heard, and whom this device has muted.

import { prefer, prefers } from "../lib/preferences.js";
import { PHRASES } from "./phrases.js";

/** @typedef {{member: number, text: string, typed: boolean}} Line */
/** @typedef {Omit<import("../messages.js").ChatLine, "type"> & {isRead?: boolean}} Kept */

const MOST_LINES = 100;

/** A phrase is shown in the page's language, whichever that is by now. @param {Kept} heard */
export function lineOf({ member, text, phrase }) {
  const known = phrase && PHRASES[phrase];
  return { member, text: known ?? text, typed: !known };
}

export class Conversation {
  /** @type {Kept[]} */
  #kept;
  #memory;

  /** @param {import("../types.js").Memory} memory */
  constructor(memory) {
    this.#memory = memory;
    this.#kept = /** @type {Kept[]} */ (memory.recall() ?? []);
  }

  /** Oldest first. Undoing a mute brings back what was said before it. @returns {Line[]} */
  get lines() {
    return this.#unmuted.map(lineOf);
  }

  /** @param {Kept} heard */
  add({ member, text, phrase }) {
    this.#keep([...this.#kept, { member, text, phrase }].slice(-MOST_LINES));
  }

  /**
   * Someone who was removed, or who erased themselves, takes their words with them.
   * @param {{member: number}[]} members @returns Whether any line went.
   */
  keepOnlyFrom(members) {
    const rest = this.#kept.filter((line) => members.some(({ member }) => member === line.member));
    const anyWent = rest.length < this.#kept.length;
    if (anyWent) this.#keep(rest);
    return anyWent;
  }

  /** @param {number | null | undefined} reader */
  unreadBy(reader) {
    return this.#unmuted.filter(({ member, isRead }) => member !== reader && !isRead).length;
  }

  markRead() {
    this.#keep(this.#kept.map((line) => ({ ...line, isRead: true })));
  }

  get #unmuted() {
    return this.#kept.filter(({ member }) => !this.isMuted(member));
  }

  /** @param {Kept[]} lines */
  #keep(lines) {
    this.#kept = lines;
    this.#memory.remember(lines.length > 0 ? lines : undefined);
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
