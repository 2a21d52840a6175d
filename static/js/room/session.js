// What this page knows of its room. The other modules draw it and never keep a copy.

import { isolate } from "../lib/i18n.js";
import { Link } from "../lib/link.js";
import { loadGame } from "./games.js";
import { Parts } from "./parts.js";

/** @import { Game, LogEvent, Member, Room, Round, SessionEvent } from "../types.js" */
/** @import { ClientMessage, Pending, ServerMessage, TableLink } from "../types.js" */

/**
 * @typedef {object} Update
 * @property {LogEvent[]} newEvents Events that happened just now, as opposed to history.
 * @property {boolean} dealt The cards were dealt just now.
 * @property {boolean} ended The round ended just now.
 */

/** @type {Update} */
const NOTHING_NEW = { newEvents: [], dealt: false, ended: false };

/** The table moved on under the tap, which it already shows. */
const LATE_GUESS = ["guess_closed", "cannot_guess"];

export class Session {
  /** @type {Room | null} */
  room = null;
  /** @type {Round | null} */
  round = null;
  /** @type {Game | null} */
  game = null;
  /** @type {LogEvent[]} */
  log = [];
  online = false;
  /** @type {Pending | null} This viewer's move, from the tap until the server has judged it. */
  pending = null;
  /** On the page's own stopwatch: the device's clock may be wrong. */
  roundReceivedAt = 0;

  /** @type {((room: Room, update: Update) => void)[]} */
  #painters = [];
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  #parts = new Parts((part) => {
    part.run(this);
    this.#paint();
  });
  #inbox = Promise.resolve();
  /** The round's `seq` when the pending move was made. */
  #pendingSince = 0;
  /** Whether the pending move has been sent on the present socket. */
  #isPendingSent = false;
  /** Whether anything else has been sent since the server was last heard. */
  #isUnconfirmed = false;
  /** @type {TableLink} */
  #link;

  /** @param {string} path @param {() => void} refused */
  constructor(path, refused) {
    this.#link = new Link(path, {
      message: (message) => {
        const at = performance.now();
        this.#isUnconfirmed = false;
        // In order, even while a game's modules are loading.
        this.#inbox = this.#inbox
          .then(() => this.#receive(message, at))
          .then(() => this.#awaitVerdict())
          .catch(reportError);
      },
      state: (up) => {
        this.online = up;
        this.#isPendingSent = false;
        if (this.#isUnconfirmed) this.#emit({ type: "unconfirmed" });
        this.#isUnconfirmed = false;
        this.#emit({ type: "link", up });
        this.#paint();
      },
      refused,
      isUrgent: () => this.live !== null || this.#isUnconfirmed,
    });
  }

  get live() {
    return this.round && !this.round.over ? this.round : null;
  }

  get me() {
    return this.room?.members.find(({ member }) => member === this.room?.you);
  }

  get isHost() {
    return this.me !== undefined && this.me.member === this.room?.host;
  }

  get isPlaying() {
    const { live } = this;
    return live !== null && live.you !== null && !live.seats[live.you].left;
  }

  /** Paused at somebody's wish, so that moves are refused. */
  get isHeld() {
    return this.live?.paused === "host" || this.live?.paused === "wait";
  }

  /** This viewer's clock, while they have a move to make. */
  get ownClock() {
    const { live } = this;
    return this.isHeld ? undefined : live?.clocks.find(({ seat }) => seat === live.you);
  }

  /**
   * Someone who has gone is still named in their last round.
   * @param {number | null} id @returns {Member}
   */
  person(id) {
    const known = [...(this.room?.members ?? []), ...(this.room?.former ?? [])];
    const found = known.find(({ member }) => member === id);
    const nobody = { member: 0, name: "?", colour: "grey", bot: null };
    return { ...nobody, online: false, watching: true, ...found };
  }

  /** @param {number} seat */
  seated(seat) {
    return this.person(this.round?.seats[seat]?.member ?? null);
  }

  /** @param {number} seat */
  nameOf = (seat) => isolate(this.seated(seat).name);

  /** @param {(room: Room, update: Update) => void} painter Called after every change. */
  watch(painter) {
    this.#painters.push(painter);
  }

  /**
   * Fetch a part of the page when it is first needed, which keeps a first visit light.
   * @param {(room: Room) => unknown} isNeeded
   * @param {() => Promise<import("./parts.js").Part>} load
   * @param {string} path Its path in static/, for `loadWords`.
   */
  runWhen(isNeeded, load, path = "") {
    this.#parts.add(isNeeded, load, path);
  }

  /**
   * @template {SessionEvent["type"]} Type
   * @param {Type} type @param {(message: Extract<SessionEvent, {type: Type}>) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** Sent once or not at all, because only a move is safe to repeat. @param {ClientMessage} message */
  send(message) {
    const sent = this.#link.send(message);
    if (!sent) this.#emit({ type: "unsent" });
    if (message.type === "ping") return sent;
    this.#isUnconfirmed ||= sent;
    this.#link.probe();
    return sent;
  }

  /** @param {string} prompt @param {Pending["answer"]} answer */
  act(prompt, answer) {
    if (this.pending) return;
    this.pending = { prompt, answer };
    this.#pendingSince = this.round?.seq ?? 0;
    this.#sendPending(this.pending);
    if (this.#isPendingSent) this.#link.expectAnswer();
    else this.#link.probe();
    this.#paint();
  }

  /** @param {ServerMessage} message @param {number} at */
  async #receive(message, at) {
    if (message.type === "round") return this.#receiveRound(message, at);
    if (message.type === "error" && LATE_GUESS.includes(message.code)) return;
    if (message.type === "room") this.room = message;
    if (message.type === "room" && !this.live) await this.#parts.waitFor(message);
    if (message.type === "error" && this.#isPendingSent) this.pending = null;
    this.#emit(message);
    if (message.type === "room" || message.type === "error") this.#paint();
  }

  /** @param {Round} round @param {number} at */
  async #receiveRound(round, at) {
    const before = this.round;
    // A table catches up before it accepts a socket, so only a restored backup goes backwards.
    if (before && (round.number - before.number || round.seq - before.seq) < 0) {
      return location.reload();
    }
    this.game = await loadGame(round.game);
    const continues = before?.number === round.number;
    if (!continues) this.log = [];
    const unseen = round.events.filter(({ n }) => n > this.log.length);
    this.log = this.log.concat(unseen);
    this.round = round;
    this.roundReceivedAt = at;
    this.#followPending(round);
    this.#paint({
      newEvents: continues ? unseen.slice(-3) : [],
      dealt: !continues && round.seq === 0,
      ended: continues && round.over && !before.over,
    });
  }

  /**
   * An answer quotes its prompt, so it cannot land twice or on a later turn. It is resent even if
   * that prompt has closed, because the server then says whether it came too late.
   * @param {Round} round
   */
  #followPending({ prompts }) {
    if (!this.pending) return;
    if (!this.#isPendingSent) this.#sendPending(this.pending, this.#pendingSince);
    if (!prompts.some(({ id }) => id === this.pending?.prompt)) this.pending = null;
  }

  /** A message that was already on its way does not show that the move got through. */
  #awaitVerdict() {
    if (this.pending && this.#isPendingSent) this.#link.expectAnswer();
  }

  /** @param {Pending} pending @param {number} [resent_since] */
  #sendPending({ prompt, answer }, resent_since) {
    const message = { ...answer, prompt, ...(resent_since !== undefined && { resent_since }) };
    this.#isPendingSent = this.#link.send({ ...message, type: "act" });
  }

  /** @param {SessionEvent} message */
  #emit(message) {
    for (const listener of this.#listeners.get(message.type) ?? []) listener(message);
  }

  #paint(update = NOTHING_NEW) {
    if (!this.room || this.#parts.areAwaited) return;
    for (const painter of this.#painters) painter(this.room, update);
    this.#parts.fetch(this.room);
  }
}
