// When to play each of one talker's frames, and which are too late to play at all.
//
// TCP delivers what it was kept from delivering in one burst. Played, it would be a lasting delay.

import { FRAME_MS } from "./frames.js";

const LATE_MS = 250;
/** A burst is over by then. Frames that are still late mean a slower path, or a changed clock. */
const NEW_NORMAL_AFTER_MS = 500;
const LEAST_CUSHION_MS = 40;
const MOST_CUSHION_MS = 200;
const GROWTH_MS = 30;
const SHRINKING_MS = 5;

export class JitterBuffer {
  /** The quickest frame's journey, plus the difference between the two clocks. @type {number?} */
  #transit = null;
  /** @type {number?} */
  #lateSince = null;
  #lastStamp = 0;
  #cushion = LEAST_CUSHION_MS;
  #playedUntil = -Infinity;

  /**
   * @param {number} stamp When it was spoken, on the talker's clock, which wraps round.
   * @param {number} now On the page's clock.
   */
  isLate(stamp, now) {
    const transit = (Math.round(now) - stamp) | 0;
    const lateness = (transit - (this.#transit ?? transit)) | 0;
    if (lateness > LATE_MS) {
      this.#lateSince ??= now;
      const lateFor = now - this.#lateSince;
      if (lateFor < NEW_NORMAL_AFTER_MS) return true;
      // After a pause in the talk this may be a second burst, so it is judged afresh.
      if (lateFor > 2 * NEW_NORMAL_AFTER_MS) {
        this.#lateSince = now;
        return true;
      }
    }
    if (lateness <= 0 || lateness > LATE_MS) this.#transit = transit;
    this.#lateSince = null;
    return false;
  }

  /**
   * When a frame should start, or null if too much is waiting already.
   * @param {number} stamp @param {number} now In milliseconds on the audio clock.
   */
  place(stamp, now) {
    const continues = (stamp - this.#lastStamp) >>> 0 < 2 * FRAME_MS;
    this.#lastStamp = stamp;
    if (this.#playedUntil < now) {
      // Running dry in mid-sentence calls for a longer cushion. Each clean start shortens it.
      const cushion = this.#cushion + (continues ? GROWTH_MS : -SHRINKING_MS);
      this.#cushion = Math.max(LEAST_CUSHION_MS, Math.min(MOST_CUSHION_MS, cushion));
      this.#playedUntil = Math.round(now + this.#cushion);
    }
    const start = this.#playedUntil;
    if (start - now > this.#cushion + FRAME_MS) return null;
    this.#playedUntil += FRAME_MS;
    return start;
  }
}
