// Which card to play. The prompt says what each would do, so no table rule is repeated here.

import { gettext } from "../../../lib/i18n.js";
import { pointsOf, suitOf } from "../deck.js";
import { cardName, suitName } from "../names.js";
import { nearTheEnd } from "./goal.js";

/** @import { Prompt, TrickEvent, TrickRound } from "../types.js" */
/** @import { Advice } from "./advise.js" */
/** @typedef {[card: string, why: string]} Pick */

/** @param {Prompt} turn @param {TrickRound} round @param {TrickEvent[]} log @returns {Advice} */
export function aboutTurn(turn, round, log) {
  const wild = turn.choices.find(({ advantage }) => advantage === "no_negatives");
  if (wild) {
    const text = gettext("Your wild card cannot win, but gives a lasting advantage. Tap it.");
    return { text, answer: wild };
  }
  const cards = turn.choices.flatMap(({ card }) => (card ? [card] : []));
  cards.sort((a, b) => pointsOf(b) - pointsOf(a));
  const isLead = round.trick.plays.length === 0;
  const [card, why] = isLead ? lead(cards, turn, round) : answer(cards, turn, round, log);
  const name = cardName(card, suitName(suitOf(card), round.drinks));
  const text = `${why} ${gettext("Tap %(card)s.", { card: name })}`;
  return { text, answer: { action: "play", card } };
}

/**
 * @param {string[]} cards Most points first. @param {Prompt} turn @param {TrickRound} round
 * @returns {Pick}
 */
function lead(cards, { consequences = {} }, round) {
  if (!round.life) {
    /** @param {string} card */
    const length = (card) => cards.filter((each) => suitOf(each) === suitOf(card)).length;
    const [best] = [...cards].sort((a, b) => length(b) - length(a));
    return [best, gettext("Your first card picks the life suit, which beats all others.")];
  }
  const free = cards.filter((card) => consequences[card] !== "gives_up");
  if (free.length === 0) {
    return [cards[0], gettext("You hold only the life suit, so leading costs you the title.")];
  }
  const why =
    free.length < cards.length
      ? gettext("Card points (+) win, not the big number. Leading the life suit costs your title.")
      : gettext("You lead. Card points (+) win, not the big number.");
  return [free[0], nearTheEnd(round) || why];
}

/**
 * @param {string[]} cards Most points first. @param {Prompt} turn @param {TrickRound} round
 * @param {TrickEvent[]} log @returns {Pick}
 */
function answer(cards, { consequences = {}, ahead = [] }, round, log) {
  const { trick, drinks } = round;
  const following = cards.filter((card) => suitOf(card) === trick.led);
  const honest = following.length > 0 ? following : cards;
  const best = honest.find((card) => ahead.includes(card));
  const lowest = honest[honest.length - 1];
  if (!trick.led) return [best ?? lowest, gettext("No suit was led, so play anything.")];
  const values = { suit: suitName(trick.led, drinks) };
  if (following.length === 0) {
    const why =
      consequences[lowest] === "penalty"
        ? gettext("You have no %(suit)s. In the first trick, that means drawing a card.", values)
        : gettext("You have no %(suit)s, so any card is honest.", values);
    return [best ?? lowest, why];
  }
  const bluffs = cards.filter((card) => consequences[card] === "bluff" && ahead.includes(card));
  if (bluffs.length > 0 && isTimeToBluff(round, log)) {
    return [
      bluffs[0],
      gettext("Try a bluff: play as if you had no %(suit)s. You may be caught.", values),
    ];
  }
  if (best) return [best, gettext("Follow %(suit)s with a card that is best so far.", values)];
  const why =
    bluffs.length > 0
      ? gettext("Following %(suit)s is safe. A bluff could win, but can be caught.", values)
      : gettext("You cannot win this trick by following %(suit)s, so play low.", values);
  return [lowest, why];
}

/** A lesson has her bluff once, in a trick of its own. @param {TrickRound} round @param {TrickEvent[]} log */
function isTimeToBluff({ options, trick, you }, log) {
  const hasTried = log.some((it) => it.kind === "play" && it.seat === you && it.accusable);
  return Boolean(options.lesson) && !hasTried && trick.plays.every(({ snitch }) => snitch !== you);
}
