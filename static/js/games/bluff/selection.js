import { RANKS, rankOf } from "./cards.js";

/** The cards in a hand, and those picked from it. Suits do not matter, so picking is by rank. */
export class Selection {
  /** @type {string[]} */
  hand = [];
  /** @type {string[]} */
  picked = [];
  /** The server's limit, remembered for picking ahead of one's turn. */
  most = 4;
  /** @type {string[] | undefined} The cards of a play that is on its way. */
  #sent;
  #plays = 0;

  /** For `restore`, after a reload. A play that is on its way may yet have to be made again. */
  get saved() {
    return { picked: this.#sent ?? this.picked, plays: this.#plays };
  }

  /** @param {Selection["saved"]} saved */
  restore({ picked, plays } = this.saved) {
    this.picked = picked;
    this.#plays = plays;
  }

  /**
   * Cards leave the hand as soon as they are sent, and are picked again if they do not land.
   * @param {string[]} hand As the server last told it.
   * @param {number} plays How many plays the player has made.
   * @param {string[]} [sending]
   */
  follow(hand, plays, sending) {
    const hasLanded = plays !== this.#plays;
    if (this.#sent) {
      if (!sending && !hasLanded) this.picked = [...this.#sent];
    } else if (sending || hasLanded) {
      // With two decks a played card's twin is still in the hand, and must not stay picked.
      this.picked = [];
    }
    this.#sent = sending;
    this.#plays = plays;
    const rest = [...hand];
    for (const card of sending ?? []) rest.splice(rest.indexOf(card), 1);
    this.update(rest);
  }

  /**
   * Keep whichever picked cards are still held.
   * @param {string[]} hand
   */
  update(hand) {
    const wanted = this.picked;
    this.hand = hand;
    this.picked = [];
    for (const card of wanted) {
      if (this.unpicked(rankOf(card)).includes(card)) this.picked.push(card);
    }
  }

  /**
   * Top card first. Each rank starts at a different suit, or a big hand would be all spades.
   * @param {string} rank
   */
  held(rank) {
    const cards = this.hand.filter((card) => rankOf(card) === rank);
    /** @param {string} card */
    const depth = (card) => ("SHCD".indexOf(card.slice(-1)) + RANKS.indexOf(rank)) % 4;
    return cards.sort((a, b) => depth(a) - depth(b));
  }

  /** @param {string} rank */
  unpicked(rank) {
    const rest = this.held(rank);
    for (const card of this.picked) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
    return rest;
  }

  /**
   * Pick more of a rank or, when no more can be, put that rank back.
   * @param {string} rank @param {number} count
   * @returns {boolean} Whether anything changed.
   */
  pick(rank, count) {
    const before = this.picked.length;
    const more = this.unpicked(rank).slice(0, Math.min(count, this.most - before));
    this.picked = more.length
      ? [...this.picked, ...more]
      : this.picked.filter((card) => rankOf(card) !== rank);
    return this.picked.length !== before;
  }

  /** The rank with the most picked cards, the first picked breaking a tie. */
  get likeliestRank() {
    const ranks = this.picked.map(rankOf);
    /** @param {string} rank */
    const copies = (rank) => ranks.filter((each) => each === rank).length;
    return [...ranks].sort((a, b) => copies(b) - copies(a))[0] ?? null;
  }
}
