// Moving through a replay's steps, by itself or where it is told to go.

/** @import { Staging } from "../types.js" */

const STEP_MS = 1300;
const AFTER_SHOWDOWN_MS = 2000;

/**
 * @typedef {object} Reel
 * @property {number} last
 * @property {(step: number, animated: boolean) => void} draw
 * @property {(step: number) => Staging | null} stage Begins the step's showdown, if it is one.
 * @property {() => void} changed
 */

export class Playback {
  step = 0;
  isPlaying = false;
  #reel;
  /** Counts the calls of `go`, so that one which has waited knows that it was overtaken. */
  #calls = 0;
  /** @type {Staging | null} */
  #staging = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Reel} reel */
  constructor(reel) {
    this.#reel = reel;
  }

  /** @param {number} step */
  async go(step, { animated = false, playing = false } = {}) {
    const call = ++this.#calls;
    clearTimeout(this.#timer);
    this.step = step;
    this.isPlaying = playing && step < this.#reel.last;
    this.#reel.changed();
    if (this.#staging) {
      this.#staging.hurry();
      await this.#staging.done;
      if (call !== this.#calls) return;
    }
    const staging = animated ? this.#reel.stage(step) : null;
    this.#staging = staging;
    if (staging) {
      await staging.done;
      if (call !== this.#calls) return;
      this.#staging = null;
    }
    this.#reel.draw(step, animated);
    if (this.isPlaying) {
      this.#timer = setTimeout(() => this.#playOn(), staging ? AFTER_SHOWDOWN_MS : STEP_MS);
    }
  }

  /** A showdown that has begun is seen to its end. */
  toggle() {
    clearTimeout(this.#timer);
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && !this.#staging) this.#playOn();
    else this.#reel.changed();
  }

  #playOn() {
    this.go(this.step < this.#reel.last ? this.step + 1 : 0, { animated: true, playing: true });
  }
}
