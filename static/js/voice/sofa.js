// Who is in the same room as this page, and whose device carries the mic and speaker for them all.

/** @import { Caller } from "./types.js" */

/** Longer than the carrier takes to reload. */
const OFFER_AFTER_MS = 3000;

export class Sofa {
  /** Someone alone has a sofa to themselves. */
  name = randomName();
  /** False while this device is silent. */
  carries = true;
  /** The others on it. @type {Caller[]} */
  company = [];
  /** @type {number | null} */
  #vacantSince = null;

  /** Whoever else has the job. */
  get carrier() {
    return this.company.find(({ carries }) => carries);
  }

  /** Nobody has had the job for a while. */
  get isOnOffer() {
    return this.#vacantSince !== null && performance.now() - this.#vacantSince > OFFER_AFTER_MS;
  }

  /** @param {Caller[]} others @param {boolean} inVoice */
  follow(others, inVoice) {
    this.company = others.filter(({ sofa }) => sofa === this.name);
    if (!inVoice || this.carries || this.carrier) this.#vacantSince = null;
    else this.#vacantSince ??= performance.now();
  }

  getUp() {
    this.name = randomName();
    this.carries = true;
    this.company = [];
  }
}

/** The others on a caller's sofa. @param {Caller[]} callers @param {number} member */
export function companyOf(callers, member) {
  const sofa = callers.find((caller) => caller.member === member)?.sofa;
  return callers.filter((caller) => sofa && caller.sofa === sofa && caller.member !== member);
}

export function randomName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("x");
}
