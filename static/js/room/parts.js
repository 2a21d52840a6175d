// The parts of a room's page that are fetched when first needed, which keeps a first visit light.

import { loadWords } from "../lib/i18n.js";
import { reloadScripts } from "../lib/reload.js";

/** @import { Room } from "../types.js" */
/** @typedef {{run(session: import("./session.js").Session): void}} Part */

const LONGEST_HOLD_MS = 2000;

export class Parts {
  /** While this is so, the page should not be drawn. */
  areAwaited = false;
  /** @type {Set<{isNeeded: (room: Room) => unknown, load: () => Promise<Part>, path: string}>} */
  #unfetched = new Set();
  #start;

  /** @param {(part: Part) => void} start */
  constructor(start) {
    this.#start = start;
  }

  /** @param {(room: Room) => unknown} isNeeded @param {() => Promise<Part>} load @param {string} path */
  add(isNeeded, load, path) {
    this.#unfetched.add({ isNeeded, load, path });
  }

  /** Fetch and start those that the room newly needs. @param {Room} room */
  fetch(room) {
    const needed = [...this.#unfetched].filter(({ isNeeded }) => isNeeded(room));
    for (const each of needed) this.#unfetched.delete(each);
    return needed.map(({ load, path }) =>
      loadWords(path)
        .then(load)
        // A browser remembers a failed import until the page is loaded again.
        .then(this.#start, reloadScripts)
        .catch(reportError),
    );
  }

  /**
   * A part that came after the rest was drawn would move buttons under a thumb.
   * @param {Room} room
   */
  async waitFor(room) {
    const fetching = this.fetch(room);
    if (fetching.length === 0) return;
    this.areAwaited = true;
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD_MS));
    await Promise.race([Promise.all(fetching), patience]);
    this.areAwaited = false;
  }
}
