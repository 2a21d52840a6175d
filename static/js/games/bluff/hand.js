// The hand as one stack for each rank, so that 70 cards fit in two rows of thumb-sized buttons.
// Each rank has a place of its own, held or not, so that no card ever moves.

import { useArrowKeys } from "../../lib/arrow-keys.js";
import { el } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { cardFace, RANKS } from "./cards.js";
import { rankName } from "./words.js";

const HOLD_MS = 380;
const MOST_FANNED = 4;

export class Hand {
  element = el("div", { class: "hand", role: "toolbar", "aria-label": gettext("Your hand") });
  /** @type {Map<string, HTMLButtonElement>} */
  #stacks = new Map();
  #keepTabStop = useArrowKeys(this.element);

  /**
   * @param {(rank: string, wholeRank: boolean) => void} pick
   * @param {(rank: string) => void} hold
   */
  constructor(pick, hold) {
    for (const rank of RANKS) {
      const stack = el("button", { class: "stack-of", "data-rank": rank, hidden: true });
      onTapOrHold(
        stack,
        (event) => pick(rank, event.shiftKey),
        () => hold(rank),
      );
      this.#stacks.set(rank, stack);
      this.element.append(el("span", { class: "slot" }, stack));
    }
  }

  /** @param {string} rank */
  focus(rank) {
    this.#stacks.get(rank)?.focus();
  }

  /** @param {string | undefined} suggested */
  pointAt(suggested) {
    for (const [rank, stack] of this.#stacks) stack.classList.toggle("advised", rank === suggested);
  }

  /** @param {import("./selection.js").Selection} selection */
  show(selection) {
    const focused = document.activeElement;
    for (const [rank, stack] of this.#stacks) {
      const [held, rest] = [selection.held(rank), selection.unpicked(rank)];
      const content = `${held}/${rest}`;
      if (stack.dataset.content === content) continue;
      stack.dataset.content = content;
      stack.hidden = held.length === 0;
      drawStack(stack, rank, held, rest);
    }
    this.#keepTabStop();
    if (focused instanceof HTMLElement && focused.hidden && this.element.contains(focused)) {
      [...this.#stacks.values()].find((stack) => !stack.hidden)?.focus();
    }
  }
}

/** @param {HTMLElement} stack @param {string} rank @param {string[]} held @param {string[]} rest */
function drawStack(stack, rank, held, rest) {
  const faces = (rest.length ? rest.slice(0, MOST_FANNED) : held.slice(-1)).map((card, depth) => {
    const face = cardFace(card);
    face.style.setProperty("--depth", String(depth));
    return face;
  });
  stack.replaceChildren(...faces.reverse(), el("i", { class: "card-back" }));
  if (rest.length > 1)
    stack.append(el("span", { class: "held", "aria-hidden": "true" }, `×${rest.length}`));
  const picked = held.length - rest.length;
  const facts = [
    rankName(rank),
    ngettext("%(count)s card", "%(count)s cards", held.length),
    picked > 0 && gettext("%(count)s picked", { count: picked }),
  ];
  stack.classList.toggle("all-picked", rest.length === 0);
  stack.append(el("span", { class: "unseen" }, facts.filter(Boolean).join(", ")));
}

/** @param {HTMLElement} button @param {(event: MouseEvent) => void} tap @param {() => void} hold */
function onTapOrHold(button, tap, hold) {
  let timer = 0;
  let held = false;
  button.addEventListener("pointerdown", () => {
    held = false;
    timer = setTimeout(() => {
      held = true;
      hold();
    }, HOLD_MS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(type, () => clearTimeout(timer));
  }
  button.addEventListener("keydown", () => {
    held = false;
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    if (!held) tap(event);
    held = false;
  });
}
