// The hand, suit by suit with the best card first, in rows that a thumb can hit.

import { useArrowKeys } from "../../lib/arrow-keys.js";
import { el, outdated, redraw } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pop } from "../../lib/motion.js";
import { cardFace, cardLabel, suitOf } from "./deck.js";

/** @import { Prompt, TrickRound } from "./types.js" */

const MOST_IN_A_ROW = 8;

export class Hand {
  element = el("div", { class: "gob-hand", role: "toolbar", "aria-label": gettext("Your hand") });
  #keepTabStop = useArrowKeys(this.element);
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #pick;

  /** @param {(card: string) => void} pick */
  constructor(pick) {
    this.#pick = pick;
  }

  /** @param {TrickRound} round @param {Prompt | undefined} turn @param {string | null} picked */
  show(round, turn, picked) {
    if (outdated(this.element, round.hand, round.drinks, round.wild_two)) this.#deal(round);
    for (const [card, button] of this.#buttons) {
      const barred = turn !== undefined && !turn.choices.some((each) => each.card === card);
      button.setAttribute("aria-pressed", String(card === picked));
      button.classList.toggle("barred", barred);
      button.classList.toggle("follows", !round.trick.taken && suitOf(card) === round.trick.led);
    }
  }

  /** @param {TrickRound} round */
  #deal(round) {
    const cards = round.hand ?? [];
    const before = this.#buttons;
    this.#buttons = new Map(cards.map((card) => [card, this.#button(card, round)]));
    redraw(this.element, [...this.#buttons.values()]);
    const rows = Math.ceil(cards.length / MOST_IN_A_ROW) || 1;
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(Math.ceil(cards.length / rows) || 1));
    this.#keepTabStop();
    for (const [card, button] of this.#buttons) if (before.size && !before.has(card)) pop(button);
  }

  /** @param {string} card @param {TrickRound} round */
  #button(card, { drinks, wild_two: wildTwo }) {
    const wild = card === wildTwo;
    const label = cardLabel(card, drinks) + (wild ? `, ${gettext("Wild card")}` : "");
    const button = el(
      "button",
      { "data-key": card, class: wild && "wild" },
      cardFace(card, drinks),
      el("i", { class: "card-back" }),
      el("span", { class: "unseen" }, label),
    );
    button.addEventListener("click", () => this.#pick(card));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    return button;
  }
}
