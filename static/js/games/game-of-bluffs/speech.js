// What people type to the table. It lives in this element for a while, and nowhere else.

import { asTyped, el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pop } from "../../lib/motion.js";

const MOST_LINES = 4;
const READING_MS = 5000;
const MS_A_LETTER = 60;

export class Speech {
  element = el("div", {
    class: "gob-speech",
    role: "log",
    tabindex: 0,
    "aria-label": gettext("Said to the table"),
  });
  #phase = "";
  /** @type {HTMLElement | null} Typing it may end the round, so the result shows it again. */
  joke = null;

  /** @param {string} phase */
  show(phase) {
    // A truth stays long enough to read. The question and its answer stay for the vote.
    const truthsOver = this.#phase === "choices" && phase !== "choices";
    for (const line of truthsOver ? [...this.element.children] : []) {
      setTimeout(() => line.remove(), READING_MS + (line.textContent?.length ?? 0) * MS_A_LETTER);
    }
    this.#phase = phase;
  }

  /** @param {string} name @param {string} text */
  add(name, text) {
    // Unlike a name, what was said is worth translating.
    const said = asTyped(text);
    said.translate = true;
    const line = el("p", {}, asTyped(name, "who"), " ", said);
    this.element.append(line);
    if (this.element.childElementCount > MOST_LINES) this.element.firstElementChild?.remove();
    this.element.scrollTop = line.offsetTop - this.element.offsetTop;
    pop(line);
    if (this.#phase === "joke") this.joke = line;
  }
}
