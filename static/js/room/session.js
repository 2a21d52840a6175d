// What this page knows of its room. The other modules draw it and never keep a copy.

import { eachApart } from "../lib/apart.js";
import { isolate } from "../lib/i18n.js";
import { Link } from "../lib/link.js";
import { roomMemory } from "../lib/room-memory.js";
import { loadGame } from "./games.js";
import { Outbox } from "./outbox.js";
import { Suspense, tellsOfEnding } from "./suspense.js";

/** @import { Game, LogEvent, Member, Room, Round, SessionEvent } from "../types.js" */
/** @import { ClientMessage, Pending, ServerMessage, TableLink, TypedLine } from "../types.js" */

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
/** These tell nothing of a verdict, and are half of the fun of waiting for it. */
const NEVER_HELD = ["reaction", "chat"];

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
  /** On the page's own stopwatch: the device's clock may be wrong. */
  roundReceivedAt = 0;
  suspense = new Suspense();

  /** @type {((room: Room, update: Update) => void)[]} */
  #painters = [];
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Room | null} Waiting to see whether a showdown follows it. */
  #earlyRoom = null;
  #inbox = Promise.resolve();
  /** Whether anything outside the outbox has been sent since the server was last heard. */
  #isUnconfirmed = false;
  /** @type {TableLink} */
  #link;
  /** @type {Outbox} */
  #outbox;

  /** @param {string} path @param {() => void} refused */
  constructor(path, refused) {
    this.#link = new Link(path, {
      message: (message) => {
        const at = performance.now();
        this.#isUnconfirmed = false;
        if (message.type === "round") this.suspense.arrived(message);
        if (message.type === "crowd" || (this.isStaging && NEVER_HELD.includes(message.type)))
          this.#receive(message, at);
        else this.#inTurn(() => this.#receive(message, at).then(() => this.#awaitVerdict()));
      },
      state: (up) => this.#linkChanged(up),
      refused,
      isUrgent: () => this.live !== null || this.#isInDoubt,
    });
    this.#outbox = new Outbox(
      this.#link,
      (job) => this.#afterwards(job),
      (line, arrived) => {
        this.#emit({ type: "settled", line, arrived });
        this.#paint();
      },
    );
  }

  /** This viewer's move, from the tap until the server has judged it. */
  get pending() {
    return this.#outbox.move;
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
    return ["host", "wait", "request"].includes(this.live?.paused ?? "");
  }

  /** A call is being staged, and everything here is still as it was before that call. */
  get isStaging() {
    return this.suspense.staging !== null;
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
   * @template {SessionEvent["type"]} Type
   * @param {Type} type @param {(message: Extract<SessionEvent, {type: Type}>) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** Sent once or not at all, because it is not safe to repeat. @param {ClientMessage} message */
  send(message) {
    const sent = message.type === "ping" ? this.#link.ping() : this.#link.send(message);
    if (!sent) this.#emit({ type: "unsent" });
    if (message.type === "ping") return sent;
    this.#isUnconfirmed ||= sent;
    this.#link.probe();
    return sent;
  }

  /** @param {string} prompt @param {Pending["answer"]} answer */
  act(prompt, answer) {
    if (this.pending) return;
    this.#outbox.addMove({ prompt, answer }, this.round?.seq ?? 0);
    if (this.#outbox.isMoveSent) this.#link.expectAnswer();
    else this.#link.probe();
    this.#paint();
  }

  /**
   * A `settled` event tells what became of the line. A `say` waits for a link, and chat does not.
   * @param {TypedLine} line @returns Whether the line was taken.
   */
  type(line) {
    const isTaken = this.online || line.type === "say";
    if (isTaken) this.#outbox.addLine(line);
    else this.#emit({ type: "unsent" });
    this.#link.probe();
    this.#paint();
    return isTaken;
  }

  /** The texts that the table has yet to hear. @param {TypedLine["type"]} type */
  unsent(type) {
    return this.#outbox.texts(type);
  }

  /** Whether something that is never sent again may not have arrived. @returns {boolean} */
  get #isInDoubt() {
    return this.#isUnconfirmed || this.unsent("chat").length > 0;
  }

  /** @param {boolean} up */
  #linkChanged(up) {
    this.online = up;
    if (this.#isInDoubt) this.#emit({ type: "unconfirmed" });
    this.#isUnconfirmed = false;
    this.#outbox.linkChanged();
    if (up) {
      this.#afterwards(() => {
        this.#outbox.caughtUp();
        this.#emit({ type: "caught_up" });
      });
    }
    this.#emit({ type: "link", up });
    this.#paint();
  }

  /** In order, even while a game's modules are loading. @param {() => void | Promise<void>} job */
  #inTurn(job) {
    this.#inbox = this.#inbox.then(job).catch(reportError);
  }

  /** After the answers to all that has been sent, unless the socket dies. @param {() => void} job */
  #afterwards(job) {
    this.#link.ping(() => this.#inTurn(job));
  }

  /** @param {ServerMessage} message @param {number} at */
  async #receive(message, at) {
    if (message.type === "round") return this.#receiveRound(message, at);
    if (message.type === "error" && LATE_GUESS.includes(message.code)) return;
    if (message.type === "room") return this.#receiveRoom(message);
    if (message.type === "error") this.#outbox.refused();
    this.#emit(message);
    if ("text" in message && !("phrase" in message) && message.member === this.room?.you) {
      this.#outbox.echoed(message.type === "said" ? "say" : "chat");
    }
    if (message.type === "error") this.#paint();
  }

  /** @param {Room} room */
  #receiveRoom(room) {
    const isEarly = this.live && this.room && tellsOfEnding(this.room, room);
    this.#earlyRoom = room;
    // If no round has come by the time that the server answers, none was on its way.
    if (isEarly) this.#afterwards(() => this.#takeRoom(room));
    else this.#takeRoom(room);
  }

  /** @param {Room | null} room */
  #takeRoom(room) {
    if (!room || room !== this.#earlyRoom) return;
    [this.room, this.#earlyRoom] = [room, null];
    this.#outbox.recall(() => roomMemory(room, "unsent"));
    this.#emit(room);
    this.#paint();
  }

  /** @param {Round} round @param {number} at */
  async #receiveRound(round, at) {
    const before = this.round;
    // A table catches up before it accepts a socket, so only a restored backup goes backwards.
    if (before && (round.number - before.number || round.seq - before.seq) < 0) {
      this.#outbox.clear();
      return location.reload();
    }
    this.game = await loadGame(round.game);
    const continues = before?.number === round.number;
    const log = continues ? this.log : [];
    const unseen = round.events.filter(({ n }) => n > log.length);
    const verdict = this.suspense.begin(before, round, unseen[0], at);
    if (verdict) {
      this.#paint();
      await verdict;
    }
    this.#takeRoom(this.#earlyRoom);
    this.log = log.concat(unseen);
    this.round = round;
    this.roundReceivedAt = at;
    this.#outbox.follow(round);
    this.#paint({
      newEvents: continues ? unseen.slice(-3) : [],
      dealt: !continues && round.seq === 0,
      ended: continues && round.over && !before.over,
    });
  }

  /** A message that was already on its way does not show that the move got through. */
  #awaitVerdict() {
    if (this.pending && this.#outbox.isMoveSent) this.#link.expectAnswer();
  }

  /** @param {SessionEvent} message */
  #emit(message) {
    eachApart(this.#listeners.get(message.type) ?? [], (listener) => listener(message));
  }

  #paint(update = NOTHING_NEW) {
    const { room } = this;
    this.#outbox.remember();
    if (!room) return;
    eachApart(this.#painters, (painter) => painter(room, update));
  }
}
