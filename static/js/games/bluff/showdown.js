import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { animate, pop } from "../../lib/motion.js";
import { cardFace, rankOf } from "./cards.js";
import { claimMeaning } from "./meanings.js";
import { claimWords, FLIP_MS, outcome, verdict, verdictAfterMs } from "./words.js";

/** @import { Showdown } from "./types.js" */

const MOST_AT_FULL_SIZE = 4;

/**
 * The called cards, turned up one by one, and the verdict.
 * @param {Showdown} event @param {import("../../types.js").NameOf} nameOf @param {boolean} animated
 */
export function showdown(event, nameOf, animated) {
  /** @param {string} card */
  const isFalse = (card) => rankOf(card) !== event.rank;
  // True cards first, for the suspense.
  const cards = [...event.cards]
    .sort((a, b) => Number(isFalse(a)) - Number(isFalse(b)))
    .map((card) =>
      el(
        "div",
        { class: isFalse(card) ? "flip false" : "flip" },
        cardFace(card),
        el("i", { class: "card-back" }),
      ),
    );
  const stamp = el("p", { class: event.lied ? "verdict caught" : "verdict" }, verdict(event.lied));
  const takes = el("p", { class: "gloss" }, outcome(event, nameOf));
  if (animated) {
    cards.forEach((card, index) => {
      turnUp(card, (index + 0.7) * FLIP_MS);
    });
    for (const line of [stamp, takes]) pop(line, verdictAfterMs(event));
  }
  const meaning = claimMeaning(cards.length, event.rank);
  const said = gettext("%(name)s said %(claim)s", {
    name: nameOf(event.claimant),
    claim: claimWords(cards.length, event.rank) + (meaning && ` (${meaning})`),
  });
  return el(
    "div",
    { class: "showdown" },
    el("p", { class: "gloss" }, said),
    el(
      "div",
      { class: cards.length > MOST_AT_FULL_SIZE ? "shown-cards many" : "shown-cards" },
      ...cards,
    ),
    stamp,
    takes,
  );
}

/**
 * In two dimensions, because WebKit without a graphics card ignores `backface-visibility`, and would
 * go on showing the back.
 * @param {Element} card @param {number} delay
 */
function turnUp(card, delay) {
  const edgeOn = [{}, { transform: "scaleX(0)" }, {}];
  animate(card, edgeOn, { duration: FLIP_MS, delay, easing: "ease-in-out" });
  const duration = delay + FLIP_MS / 2;
  // Until the card is edge on, only its back shows.
  const [hidden, shown] = [{ visibility: "hidden" }, { visibility: "visible", opacity: 1 }];
  animate(card, [hidden, hidden], { duration });
  animate(card.children[1], [shown, shown], { duration });
}
