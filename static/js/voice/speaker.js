// Playing the others, each through an <audio> element, which is what echo cancellation hears.

import { byId, el } from "../lib/dom.js";
import { prefer, prefers } from "../lib/preferences.js";

const ONE_TAP_MS = 1000;
const STARTING_MS = 1500;

/** In place of a member: everyone who comes through the server, on one track. */
export const MIXED = 0;
/** Samples a second of that track, and of the frames in it, which then join without a click. */
export const RATE = 14_000;

export class Speaker {
  on = true;
  /** Another device on this sofa makes the sound. */
  #silent = false;
  #refused = false;
  /** Since when the context has been wanted and not running. @type {number | null} */
  #stalledSince = null;
  /** @type {AudioContext | null} */
  #context = null;
  #blockedAt = -Infinity;
  /** @type {Map<number, HTMLAudioElement>} */
  #players = new Map();
  /** Those whom the host does not let speak, whatever their browsers send. @type {Set<number>} */
  #barred = new Set();
  #changed;

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    this.#changed = changed;
    // Safari allows a sound only during the tap itself.
    addEventListener("click", () => this.resume(), { signal });
    signal.addEventListener("abort", () => this.#context?.close());
  }

  /** The browser wants a tap before it makes a sound. */
  get blocked() {
    const stalled = performance.now() - (this.#stalledSince ?? Infinity) > STARTING_MS;
    return this.on && !this.#silent && (this.#refused || stalled);
  }

  get sounds() {
    return this.on && !this.blocked;
  }

  /** Where the mixed track is made. It runs only while that is played. */
  get context() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    return this.#context;
  }

  /** Call it from a tap: Safari lets a context start later only if one has started it before. */
  unlock() {
    if (!this.#context)
      this.context.resume().then(
        () => this.#rest(),
        () => {},
      );
  }

  /** A tap that itself lifted the block was meant to bring sound, not to stop it. */
  toggle() {
    this.turn(!this.on || performance.now() - this.#blockedAt < ONE_TAP_MS);
  }

  /** A reload, a phone call or a locked screen leaves the elements paused. */
  resume() {
    for (const player of this.#players.values()) if (player.paused) this.#start(player);
    if (!this.#players.has(MIXED) || this.context.state === "running") {
      this.#stalledSince = null;
      return;
    }
    this.#stalledSince ??= performance.now();
    if (this.blocked) this.#blockedAt = performance.now();
    this.context.resume().catch(() => {});
  }

  /** @param {boolean} silent */
  silence(silent) {
    if (silent === this.#silent) return;
    this.#silent = silent;
    this.#apply();
  }

  /** Whether this person would be heard here just now. @param {number} member */
  plays(member) {
    return this.on && !this.#silent && this.hears(member) && !this.#barred.has(member);
  }

  /** @param {boolean} on */
  turn(on) {
    this.on = on;
    this.#refused = false;
    this.#stalledSince = null;
    this.#blockedAt = -Infinity;
    this.#apply();
    this.resume();
    this.#changed();
  }

  /** @param {number} member */
  hears(member) {
    return prefers(`hear.${member}`, true);
  }

  /** @param {number} member @param {boolean} wanted */
  hear(member, wanted) {
    prefer(`hear.${member}`, wanted);
    this.#apply();
    this.#changed();
  }

  /** @param {number} member @param {boolean} allowed */
  allow(member, allowed) {
    if (allowed) this.#barred.delete(member);
    else this.#barred.add(member);
    this.#apply();
  }

  /** @param {number} member @param {MediaStreamTrack} track */
  play(member, track) {
    const player = this.#players.get(member) ?? el("audio", { "data-member": member });
    this.#players.set(member, player);
    this.#apply();
    player.srcObject = new MediaStream([track]);
    if (!player.isConnected) byId("voice-players").append(player);
    this.#start(player);
  }

  /** @param {number} member */
  forget(member) {
    const player = this.#players.get(member);
    if (!player) return;
    player.srcObject = null;
    player.remove();
    this.#players.delete(member);
    this.#refused &&= this.#players.size > 0;
    this.#rest();
  }

  #rest() {
    if (!this.#players.has(MIXED)) this.#context?.suspend().catch(() => {});
  }

  #apply() {
    for (const [member, player] of this.#players) player.muted = !this.plays(member);
  }

  /** @param {HTMLAudioElement} player */
  async #start(player) {
    try {
      await player.play();
      this.#refused &&= [...this.#players.values()].some(({ paused }) => paused);
    } catch (error) {
      // Anything else means that a newer track has taken this one's place.
      if (/** @type {Error} */ (error).name !== "NotAllowedError" || !this.on) return;
      this.#refused = true;
      this.#blockedAt = performance.now();
    }
    this.#changed();
  }
}
