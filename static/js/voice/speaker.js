// Playing the others, each through an <audio> element, which is what echo cancellation hears.

import { byId, el } from "../lib/dom.js";
import { prefer, prefers } from "../lib/preferences.js";

const ONE_TAP_MS = 1000;

export class Speaker {
  on = true;
  /** The browser wants a tap before it makes a sound. */
  blocked = false;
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
  }

  /** A tap that itself lifted the block was meant to bring sound, not to stop it. */
  toggle() {
    this.turn(!this.on || performance.now() - this.#blockedAt < ONE_TAP_MS);
  }

  /** A reload, a phone call or a locked screen leaves the elements paused. */
  resume() {
    for (const player of this.#players.values()) if (player.paused) this.#start(player);
  }

  /** @param {boolean} on */
  turn(on) {
    this.on = on;
    this.blocked = false;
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
    this.blocked &&= this.#players.size > 0;
  }

  #apply() {
    for (const [member, player] of this.#players) {
      player.muted = !this.on || !this.hears(member) || this.#barred.has(member);
    }
  }

  /** @param {HTMLAudioElement} player */
  async #start(player) {
    try {
      await player.play();
      this.blocked &&= [...this.#players.values()].some(({ paused }) => paused);
    } catch (error) {
      // Anything else means that a newer track has taken this one's place.
      if (/** @type {Error} */ (error).name !== "NotAllowedError" || !this.on) return;
      this.blocked = true;
      this.#blockedAt = performance.now();
    }
    this.#changed();
  }
}
