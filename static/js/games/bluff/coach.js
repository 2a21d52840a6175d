// Advice for a first-timer, from their own hand and the open table. It knows nothing that they don't.

import { gettext } from "../../lib/i18n.js";
import { rankOf } from "./cards.js";
import { claimFigures, rankName } from "./words.js";

/** @import { BluffRound } from "./types.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {string} [rank] The stack to point at.
 * @property {string} [action] The button to point at.
 */

const SMALL_PILE = 5;
const SEATS_FOR_TWO_DECKS = 6;

/**
 * @param {BluffRound} round @param {Selection} selection
 * @param {string | null} claiming The rank that the picked cards would be played as.
 * @returns {Advice}
 */
export function advise(round, selection, claiming) {
  const { prompt } = round;
  if (claiming) return aboutPicked(selection, claiming, round.pile);
  const call = prompt?.actions.includes("call") && reasonToCall(round, selection);
  if (call) return { text: call, action: "call" };
  if (!prompt?.ranks) return { text: whileWaiting(round, selection) };
  const [rank] = prompt.ranks;
  if (prompt.ranks.length > 1) return opening(selection);
  const values = { rank: rankName(rank) };
  if (selection.held(rank).length > 0) {
    return { text: gettext("You have the %(rank)s. Tap it to play the truth.", values), rank };
  }
  if (prompt.actions.includes("pass") && (round.pile > SMALL_PILE || selection.hand.length < 2)) {
    const text = gettext("You have no %(rank)s, and a lie is risky now. Passing is safe.", values);
    return { text, action: "pass" };
  }
  return {
    text: gettext("You have no %(rank)s. Bluff with another card and say that it is one.", values),
    rank: bySize(selection)[0],
  };
}

/** @param {Selection} selection @param {string} rank @param {number} pile @returns {Advice} */
function aboutPicked({ picked, hand }, rank, pile) {
  if (picked.every((card) => rankOf(card) === rank)) {
    const text = gettext("That is the truth, so whoever calls it takes the pile. Tap Play.");
    return { text, action: "play" };
  }
  if (picked.length === hand.length) {
    return { text: gettext("Last cards nearly always get called. Save a true play for the end.") };
  }
  const text = gettext(
    "That is a bluff. If it is called, you take it back with the pile of %(count)s.",
    { count: pile },
  );
  return {
    text: pile ? text : gettext("That is a bluff. If it is called, you only take it back."),
    action: "play",
  };
}

/** @param {BluffRound} round @param {Selection} selection */
function reasonToCall({ claim, rank, seats }, selection) {
  if (!claim || !rank) return null;
  if (seats[claim.seat].cards === 0) {
    return gettext("Those are their last cards. They win unless they are caught, so call Bluff!");
  }
  const [copies, held] = [seats.length < SEATS_FOR_TWO_DECKS ? 4 : 8, selection.held(rank).length];
  if (claim.count + held <= copies) return null;
  return gettext(
    "There are only %(copies)s and you hold %(held)s, so %(claim)s is a lie. Call it!",
    {
      copies,
      held,
      claim: claimFigures(claim.count, rank),
    },
  );
}

/** @param {Selection} selection @returns {Advice} */
function opening(selection) {
  const rank = bySize(selection).at(-1) ?? "";
  const claim = claimFigures(selection.held(rank).length, rank);
  return {
    text: gettext("Start with the truth: you hold %(claim)s. Tap to pick them.", { claim }),
    rank,
  };
}

/** @param {BluffRound} round @param {Selection} selection */
function whileWaiting({ claim, you, prompt }, { hand }) {
  if (hand.length === 0) return gettext("Those were your last cards. If they stand, you win.");
  if (prompt) return gettext("Smell a lie? Call Bluff. If you are wrong, you take the pile.");
  if (claim?.open && claim.seat === you) return gettext("Keep a straight face. You may be called.");
  return gettext("Be first to empty your hand. Cards go face down, so anyone may be lying.");
}

/**
 * The ranks in the hand, from the loneliest card to the biggest set.
 * @param {Selection} selection
 */
function bySize(selection) {
  const ranks = [...new Set(selection.hand.map(rankOf))];
  return ranks.sort((a, b) => selection.held(a).length - selection.held(b).length);
}
