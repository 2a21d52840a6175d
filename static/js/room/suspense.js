// Keeps a call's result from the whole page until its verdict has been shown.

import { drawApart } from "../lib/apart.js";

/** @import { LogEvent, Room, Round, Staging } from "../types.js" */

/** A showdown that has waited this long behind others is history. */
const STALE_MS = 4000;

export class Suspense {
  /** Set by the table. @type {(event: LogEvent, before: Round) => Staging | null} */
  stage = () => null;
  /** @type {Staging | null} */
  staging = null;
  /** @type {Round | null} */
  #held = null;
  /** @type {Round | null} The last to arrive, which may still be waiting its turn. */
  #newest = null;

  /** Told of every round at once. @param {Round} round */
  arrived(round) {
    this.#newest = round;
    if (this.staging && this.#held && losesTime(this.#held, round)) this.staging.hurry();
  }

  /**
   * Stage the call that leads from one round to the other, if there is one. A page that has missed
   * other moves has not seen the claim, and only catches up.
   * @param {Round | null} before @param {Round} round @param {LogEvent | undefined} event
   * @param {number} at When the round arrived.
   */
  begin(before, round, event, at) {
    const follows = before?.number === round.number && before.seq + 1 === round.seq;
    if (!event || !follows || performance.now() - at > STALE_MS) return undefined;
    // If the staging fails, the move is still shown.
    drawApart(() => {
      this.staging = this.stage(event, before);
    });
    this.#held = round;
    if (this.#newest) this.arrived(this.#newest);
    return this.staging?.done.then(() => {
      this.staging = null;
    });
  }
}

/**
 * The clocks that ran at the call have gained the showdown's time. One that started since has not.
 * @param {Round} held @param {Round} later
 */
function losesTime(held, { number, clocks, you, prompt }) {
  const isNew = !held.prompts.some(({ id }) => id === prompt?.id);
  return number !== held.number || (isNew && clocks.some(({ seat }) => seat === you));
}

/**
 * A round's points, and an evening's end, reach the room just before the round's own last message.
 * @param {Room} before @param {Room} room
 */
export function tellsOfEnding(before, room) {
  const [was, is] = [before, room].map((it) => JSON.stringify([it.totals, it.evening, it.night]));
  return was !== is;
}
