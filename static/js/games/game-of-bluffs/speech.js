// What people type to the table. The page keeps it in these elements for a while, and nowhere else.

import { asTyped, el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pop } from "../../lib/motion.js";

/** @import { TrickRound } from "./types.js" */

const MOST_LINES = 12;
const READING_MS = 5000;
const MS_A_LETTER = 60;

export class Speech {
  #nameOf;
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

  /** @param {import("../../types.js").NameOf} nameOf */
  constructor(nameOf) {
    this.#nameOf = nameOf;
    this.#close.addEventListener("click", () => this.#drop(this.#linesIn(this.told)));
  }

  /** @param {TrickRound} round */
  show(round) {
    const before = this.#round;
    this.#round = round;
    if (before?.phase === "choices" && round.phase !== "choices") this.#expire(this.told);
    if (before?.question?.loser === round.question?.loser) return;
    // The first loser's joke may have come with the very move that began the second's question.
    for (const line of this.#linesIn(this.element)) {
      if (this.jokes.includes(line)) this.#put(line, this.told);
    }
    this.#drop(this.#linesIn(this.element));
    if (before?.question) this.#expire(this.told);
  }

  /** @param {number} seat @param {string} text */
  add(seat, text) {
    // The server repeats the open question to a socket that reconnects, and so may the asker.
    const known = this.#said.find((each) => each.seat === seat && each.text === text);
    if (known) return pop(known.line);
    // Unlike a name, what was said is worth translating.
    const words = asTyped(text);
    words.translate = true;
    const line = el("p", {}, asTyped(this.#nameOf(seat), "who"), " ", words);
    const place = this.#round?.question ? this.element : this.told;
    this.#said.push({ seat, text, line });
    this.#put(line, place);
    // The first line is the question, which the others make no sense without.
    if (this.#linesIn(place).length > MOST_LINES) this.#drop([this.#linesIn(place)[1]]);
    pop(line);
    if (this.#round?.phase === "joke") this.jokes.push(line);
    this.changed();
  }

  /** What a seat first typed about the open question. @param {number | null} seat */
  firstFrom(seat) {
    const own = (/** @type {{seat: number, line: Element}} */ each) =>
      each.seat === seat && each.line.parentElement === this.element;
    return this.#said.find(own)?.text;
  }

  /** @param {HTMLElement} line @param {HTMLElement} place */
  #put(line, place) {
    place.append(line);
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
    for (const place of [this.told, this.element]) place.hidden = this.#linesIn(place).length === 0;
    if (lines.length > 0) this.changed();
  }
}

/** @param {string} kind @param {Node[]} children */
function bubble(kind, ...children) {
  const attributes = { role: "log", tabindex: 0, "aria-label": gettext("Said to the table") };
  return el("div", { class: `gob-speech ${kind}`, hidden: true, ...attributes }, ...children);
}
