// What people type to the table. The tab keeps the open question's lines, and the server stores none.

import { asTyped, el, icon, outdated } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pop } from "../../lib/motion.js";

/** @import { TrickRound } from "./types.js" */
/** @typedef {{loser: number, lines: [seat: number, text: string][]}} Kept */

const MOST_LINES = 12;
const READING_MS = 5000;
const MS_A_LETTER = 60;

export class Speech {
  #stage;
  #close = el("button", { class: "tool gob-close", "aria-label": gettext("Close") }, icon("close"));
  /** Truths and tall tales, which go once they have been read. */
  told = bubble("gob-told", this.#close);
  /** The question, its answer and the joke, which stay until the next loser's turn. */
  element = bubble("gob-question");
  /** @type {HTMLElement[]} Typing one may end the round, so the result shows them again. */
  jokes = [];
  /** Called when a line has come or gone. */
  changed = () => {};
  /** @type {TrickRound | null} */
  #round = null;
  /** @type {{seat: number, text: string, line: HTMLElement}[]} */
  #said = [];
  /** @type {HTMLElement[]} This player's lines that are on their way. */
  #pending = [];
  /** @type {Set<string>} The latest truths, which the server repeats to a new socket. */
  #truths = new Set();

  /** @param {import("../../types.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#close.addEventListener("click", () => this.#drop(this.#linesIn(this.told)));
  }

  /** @param {TrickRound} round */
  show(round) {
    const before = this.#round;
    this.#round = round;
    if (before) this.#moveOn(before, round);
    else this.#recall(round);
    this.#showPending(round);
  }

  /** @param {TrickRound} before @param {TrickRound} round */
  #moveOn(before, round) {
    if (before.phase !== "choices" && round.phase === "choices") this.#truths.clear();
    if (before.phase === "choices" && round.phase !== "choices") this.#expire(this.told);
    if (before.question?.loser === round.question?.loser) return;
    // The first loser's joke may have come with the very move that began the second's question.
    for (const line of this.#linesIn(this.element)) {
      if (this.jokes.includes(line)) this.#put(line, this.told);
    }
    this.#drop(this.#linesIn(this.element));
    if (before.question) this.#expire(this.told);
  }

  /** @param {number} seat @param {string} text */
  add(seat, text) {
    // The server repeats lines to a socket that reconnects, and so may their writers.
    const known = this.#said.find((each) => each.seat === seat && each.text === text);
    if (known) return pop(known.line);
    const { question, phase } = this.#round ?? {};
    if (phase === "trick" && this.#truths.has(`${seat} ${text}`)) return;
    if (!question) this.#truths.add(`${seat} ${text}`);
    const line = this.#line(seat, text);
    const place = question ? this.element : this.told;
    // After a restart the answer may come back before the question.
    const leads = seat === question?.asker && !this.#aboutQuestion.some((it) => it.seat === seat);
    const next = leads && phase !== "joke" ? this.#linesIn(place)[0] : undefined;
    this.#said.splice(next ? 0 : this.#said.length, 0, { seat, text, line });
    this.#put(line, place, next);
    // The first line is the question, which the others make no sense without.
    if (this.#linesIn(place).length > MOST_LINES) this.#drop([this.#linesIn(place)[1]]);
    pop(line);
    if (phase === "joke") this.jokes.push(line);
    if (phase === "trick") this.#expire(place);
    this.#remember();
    this.changed();
  }

  /** A server that has restarted has forgotten the question. @param {string[]} repeated */
  sayAgain(repeated) {
    const { you = null, floor } = this.#round ?? {};
    if (you === null || !floor?.includes(you)) return;
    for (const { seat, text } of this.#aboutQuestion) {
      if (seat === you && !repeated.includes(text)) this.#stage.say(text);
    }
  }

  get #aboutQuestion() {
    return this.#said.filter(({ line }) => line.parentElement === this.element);
  }

  #remember() {
    const lines = this.#aboutQuestion.map(({ seat, text }) => [seat, text]);
    const kept = { loser: this.#round?.question?.loser, lines };
    this.#stage.words?.heard.remember(lines.length > 0 ? kept : undefined);
  }

  /** @param {TrickRound} round */
  #recall({ question }) {
    const kept = /** @type {Kept | undefined} */ (this.#stage.words?.heard.recall());
    for (const [seat, text] of kept && kept.loser === question?.loser ? kept.lines : []) {
      const line = this.#line(seat, text);
      this.#said.push({ seat, text, line });
      this.#put(line, this.element);
    }
    this.#remember();
  }

  /** @param {TrickRound} round */
  #showPending({ you, question }) {
    const isNew = (/** @type {string} */ text) =>
      !this.#said.some((each) => each.seat === you && each.text === text);
    const texts = this.#stage.words?.unsent().filter(isNew) ?? [];
    if (you === null || !outdated(this.element, texts)) return;
    for (const line of this.#pending) line.remove();
    this.#pending = texts.map((text) => {
      const line = this.#line(you, text);
      line.classList.add("pending");
      line.append(" ", el("small", {}, gettext("Sending…")));
      this.#put(line, question ? this.element : this.told);
      return line;
    });
    this.#hideIfEmpty();
  }

  /** @param {number} seat @param {string} text */
  #line(seat, text) {
    // Unlike a name, what was said is worth translating.
    const words = asTyped(text);
    words.translate = true;
    return el("p", {}, asTyped(this.#stage.nameOf(seat), "who"), " ", words);
  }

  #hideIfEmpty() {
    for (const place of [this.told, this.element]) place.hidden = !place.querySelector("p");
  }

  /** @param {HTMLElement} line @param {HTMLElement} place @param {HTMLElement} [next] */
  #put(line, place, next) {
    place.insertBefore(line, next ?? null);
    place.hidden = false;
    place.scrollTop = line.offsetTop - place.offsetTop;
  }

  /** @param {HTMLElement} place */
  #linesIn(place) {
    return this.#said.flatMap(({ line }) => (line.parentElement === place ? [line] : []));
  }

  /** @param {HTMLElement} place */
  #expire(place) {
    for (const line of this.#linesIn(place)) {
      const readBy = READING_MS + (line.textContent?.length ?? 0) * MS_A_LETTER;
      setTimeout(() => line.parentElement === place && this.#drop([line]), readBy);
    }
  }

  /** @param {HTMLElement[]} lines */
  #drop(lines) {
    for (const line of lines) line.remove();
    this.#said = this.#said.filter(({ line }) => !lines.includes(line));
    this.#hideIfEmpty();
    this.#remember();
    if (lines.length > 0) this.changed();
  }
}

/** @param {string} kind @param {Node[]} children */
function bubble(kind, ...children) {
  const attributes = { role: "log", tabindex: 0, "aria-label": gettext("Said to the table") };
  return el("div", { class: `gob-speech ${kind}`, hidden: true, ...attributes }, ...children);
}
