// What there is to say. It reads only the public log, clocks and scores, which a watcher has too.

/** @import { Session } from "../room/session.js" */
/** @import { Spoken, Words } from "./types.js" */

/** Of a busy move, or of all that was missed on a dead link. */
const MOST_LINES = 3;

export class Narrator {
  #session;
  /** @type {number | undefined} */
  #number;
  #told = 0;
  #wasOver = true;
  /** @type {string[]} */
  #unheard = [];
  /** @type {string | undefined} */
  #turn;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Leave all that has happened untold, except for a turn that is still waiting. */
  skip() {
    this.news();
    this.#turn = undefined;
  }

  /** What has happened since this was last asked. */
  news() {
    const { round, live, log, ownClock } = this.#session;
    const continues = round?.number === this.#number;
    const events = continues ? log.slice(this.#told) : [];
    const ended = continues && !live && !this.#wasOver;
    const turn = ownClock && live?.prompt?.id;
    const isOwnTurn = Boolean(turn) && turn !== this.#turn;
    if (!continues) this.#unheard = [];
    this.#number = round?.number;
    this.#told = log.length;
    this.#wasOver = !live;
    this.#turn = turn;
    return { events, ended, isOwnTurn };
  }

  /**
   * @param {ReturnType<Narrator["news"]>} news @param {Spoken} spoken @param {Words} words
   * @param {boolean} isBehind Whether what was told before has not all been heard.
   */
  tell({ events, ended, isOwnTurn }, spoken, words, isBehind = false) {
    const lines = events.map((event) => spoken(event, this.#session.nameOf, words));
    const told = lines.filter(Boolean).slice(-MOST_LINES);
    this.#unheard = [...(isBehind ? this.#unheard : []), ...told].slice(-MOST_LINES);
    if (ended) told.push(this.#winners(words));
    if (!isOwnTurn) return told.join(" ");
    const unheard = this.#unheard.splice(0);
    // A turn cuts in, and is no use without the claim that it answers.
    const turn = this.#ownTurn(words);
    return (isBehind ? [turn, ...unheard] : [...told, turn]).join(" ");
  }

  /** @param {Words} words */
  whoseTurn({ gettext }) {
    const { live, nameOf, isStaging } = this.#session;
    const [clock, ...more] = live && !live.paused && !isStaging ? live.clocks : [];
    if (!clock || more.length > 0 || clock.seat === live?.you) return "";
    return gettext("It is %(name)s’s turn.", { name: nameOf(clock.seat) });
  }

  /** With several clocks, as in a vote, the turn may be somebody else's. @param {Words} words */
  #ownTurn({ gettext }) {
    const isShared = (this.#session.live?.clocks.length ?? 0) > 1;
    return isShared ? gettext("You have a choice to make.") : gettext("It is your turn.");
  }

  /** @param {Words} words */
  #winners({ gettext, ngettext }) {
    const { round, nameOf } = this.#session;
    const seats = (round?.scores ?? []).flatMap(({ won }, seat) => (won ? [seat] : []));
    if (seats.length === 0) return gettext("The round is over.");
    if (seats.length === 1 && seats[0] === round?.you) return gettext("You win!");
    const name = seats.map(nameOf).join(", ");
    return ngettext("%(name)s wins!", "%(name)s win!", seats.length, { name });
  }
}
