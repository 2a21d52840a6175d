// A move and typed lines, from the tap until the server has taken or refused them.

/** @import { Memory, Pending, Round, TableLink, TypedLine } from "../types.js" */
/** @typedef {{move: Pending | null, since: number, round: number, says: string[]}} Kept */

export class Outbox {
  /** @type {Pending | null} */
  move = null;
  /** Whether the move has been sent on the present socket. */
  isMoveSent = false;
  /** The round's `seq` when the move was made. */
  #since = 0;
  /** @type {TypedLine[]} Oldest first. */
  #lines = [];
  /** @type {Set<TypedLine>} Those that have gone on the present socket. */
  #sent = new Set();
  /** @type {TypedLine[]} Those that went before the move, so that an error may be theirs. */
  #ahead = [];
  /** The number of the round that any `say` belongs to. */
  #round = 0;
  /** Whether the present socket has been told all that the server tells a new one. */
  #isCaughtUp = false;
  /** @type {Memory | undefined} */
  #memory;
  #link;
  #afterwards;
  #settled;

  /**
   * @param {TableLink} link
   * @param {(job: () => void) => void} afterwards Runs a job after the answers to all sent so far.
   * @param {(line: TypedLine, arrived: boolean) => void} settled
   */
  constructor(link, afterwards, settled) {
    this.#link = link;
    this.#afterwards = afterwards;
    this.#settled = settled;
  }

  /** @param {TypedLine["type"]} type */
  texts(type) {
    return this.#lines.flatMap((line) => (line.type === type ? [line.text] : []));
  }

  /** @param {TypedLine} line */
  addLine(line) {
    this.#lines.push(line);
    this.#sendLines();
  }

  /** @param {Pending} move @param {number} seq */
  addMove(move, seq) {
    [this.move, this.#since, this.isMoveSent] = [move, seq, false];
    if (!this.#isSaying) this.#sendMove(move);
  }

  /**
   * An answer quotes its prompt, so it cannot land twice or on a later turn. It is resent even if
   * that prompt has closed, because the server then says whether it came too late.
   * @param {Round} round
   */
  follow({ number, over, prompts }) {
    if (over || number !== this.#round) this.#lines = this.#lines.filter((it) => it.type !== "say");
    this.#round = number;
    if (!this.move) return;
    const isOpen = prompts.some(({ id }) => id === this.move?.prompt);
    if (!this.isMoveSent && !(isOpen && this.#isSaying)) this.#sendMove(this.move, this.#since);
    if (!isOpen) this.move = null;
  }

  /** The server has sent an error, which names no message. */
  refused() {
    if (this.isMoveSent && !this.#ahead.some((line) => this.#sent.has(line))) this.move = null;
  }

  /** The server tidies a text, so an echo is known by its order. @param {TypedLine["type"]} type */
  echoed(type) {
    const line = [...this.#sent].find((each) => each.type === type);
    if (line) this.#settle(line, true);
  }

  caughtUp() {
    this.#isCaughtUp = true;
    this.#sendLines();
  }

  /** Pages show a repeated `say` once, so it can go again. Chat would be doubled. */
  linkChanged() {
    this.isMoveSent = this.#isCaughtUp = false;
    this.#sent.clear();
    for (const line of this.#lines) if (line.type === "chat") this.#settle(line, false);
  }

  /** Take up what was unsent before a reload. Only the first call counts. @param {() => Memory} open */
  recall(open) {
    if (this.#memory) return;
    this.#memory = open();
    const kept = /** @type {Kept | undefined} */ (this.#memory.recall());
    if (!kept) return;
    [this.move, this.#since, this.#round] = [kept.move, kept.since, kept.round];
    for (const text of kept.says) this.#lines.push({ type: "say", text });
  }

  remember() {
    const [move, says] = [this.move, this.texts("say")];
    const kept = { move, since: this.#since, round: this.#round, says };
    this.#memory?.remember(move || says.length > 0 ? kept : undefined);
  }

  clear() {
    [this.move, this.#lines] = [null, []];
    this.remember();
  }

  /** A move waits for the words before it, because it may end its player's turn to speak. */
  get #isSaying() {
    return this.texts("say").length > 0;
  }

  /** @param {Pending} move @param {number} [resent_since] */
  #sendMove({ prompt, answer }, resent_since) {
    const message = { ...answer, prompt, ...(resent_since !== undefined && { resent_since }) };
    this.isMoveSent = this.#link.send({ ...message, type: "act" });
    this.#ahead = [...this.#sent];
  }

  #sendLines() {
    for (const line of this.#lines) {
      // A new socket is told earlier `said` lines again, which would be taken for this one's echo.
      const isEarly = line.type === "say" && !this.#isCaughtUp;
      if (isEarly || this.#sent.has(line) || !this.#link.send(line)) continue;
      this.#sent.add(line);
      // A line that has been handled with no echo was refused.
      this.#afterwards(() => this.#settle(line, false));
      this.#link.expectAnswer();
    }
  }

  /** @param {TypedLine} line @param {boolean} arrived */
  #settle(line, arrived) {
    this.#sent.delete(line);
    if (!this.#lines.includes(line)) return;
    this.#lines = this.#lines.filter((each) => each !== line);
    if (line.type === "say" && this.move && !this.isMoveSent) {
      if (!arrived) this.move = null;
      else if (!this.#isSaying) this.#sendMove(this.move, this.#since);
    }
    this.#settled(line, arrived);
  }
}
