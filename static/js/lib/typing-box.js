// A box for a line to the table. It is emptied at once, and gets back a line that did not arrive.

import { charactersOf } from "./characters.js";
import { setText } from "./dom.js";
import { ngettext } from "./i18n.js";

const LONGEST = 280;
const WARN_WITHIN = 40;

export class TypingBox {
  #field;
  #limit;
  #changed;
  #isComposing = false;
  /** @type {string[]} Lines on their way back into the field. */
  #returned = [];

  /**
   * @param {HTMLInputElement} field @param {HTMLElement} limit Counts down the last characters.
   * @param {() => void} changed
   */
  constructor(field, limit, changed) {
    this.#field = field;
    this.#limit = limit;
    this.#changed = changed;
    field.addEventListener("input", () => this.#update());
    field.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    field.addEventListener("compositionend", () => {
      this.#isComposing = false;
      // Safari puts the composed word in the field after this event.
      setTimeout(() => this.giveBack([]));
    });
  }

  /** All that has not been sent. */
  get draft() {
    return [...this.#returned, this.#field.value].filter(Boolean).join(" ");
  }

  /** @param {string} text */
  fill(text) {
    this.#returned = [];
    this.#field.value = text;
    this.#update();
  }

  get isTooLong() {
    return this.#left < 0;
  }

  /** @param {(text: string) => boolean} send Whether it took the line. */
  sendWith(send) {
    const text = this.#field.value.trim();
    if (!text || this.isTooLong || !send(text)) return;
    this.#isComposing = false;
    this.fill(this.#returned.join(" "));
  }

  /** They go before whatever has been typed since. @param {string[]} lines */
  giveBack(lines) {
    this.#returned.push(...lines);
    if (this.#returned.length === 0) return;
    // Writing to the field would break the word that a keyboard is composing.
    if (this.#isComposing) this.#changed();
    else this.fill(this.draft);
  }

  get #left() {
    return LONGEST - charactersOf(this.#field.value.trim()).length;
  }

  #update() {
    const left = this.#left;
    const words =
      left < 0
        ? ngettext("%(count)s character too many", "%(count)s characters too many", -left)
        : ngettext("%(count)s character left", "%(count)s characters left", left);
    setText(this.#limit, left <= WARN_WITHIN ? words : "");
    this.#field.setAttribute("aria-invalid", String(left < 0));
    this.#changed();
  }
}
