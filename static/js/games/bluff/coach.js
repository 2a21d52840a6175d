// Advice for a first-timer, from their own hand and the open table. It knows nothing that they don't.

import { gettext } from "../../lib/i18n.js";
import { sentences } from "../../lib/meanings.js";
import { rankOf } from "./cards.js";
import { claimMeaning } from "./meanings.js";
import { claimWords, plainClaim, rankName } from "./words.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {string} [rank] The stack to point at.
 * @property {string} [action] The button to point at.
 */

const SMALL_PILE = 6;
const SEATS_FOR_TWO_DECKS = 6;

/**
 * @param {BluffRound} round @param {Selection} selection
 * @param {string | null} claiming The rank that the picked cards would be played as.
 * @param {BluffEvent[]} log
 * @returns {Advice}
 */
export function advise(round, selection, claiming, log) {
  const { prompt } = round;
  if (claiming) return aboutPicked(round, selection, claiming);
  const call = prompt?.actions.includes("call") && reasonToCall(round, selection, log);
  if (call) return { text: call, action: "call" };
  if (!prompt?.ranks) return { text: whileWaiting(round, selection, log) };
  if (prompt.ranks.length > 1) return opening(selection, log);
  const advice = following(round, selection, prompt.ranks[0]);
  return { ...advice, text: sentences(lastClaim(round), advice.text) };
}

/** @param {BluffRound} round @param {Selection} selection @param {string} rank @returns {Advice} */
function following({ prompt, pile }, selection, rank) {
  const held = selection.held(rank).length;
  if (held > 0) {
    const claim = plainClaim(held, rank);
    return { text: gettext("You hold %(claim)s: tap once for each card.", { claim }), rank };
  }
  const values = { rank: rankName(rank) };
  const [loneliest, another] = bySize(selection);
  if (!prompt?.actions.includes("pass") || (another && pile <= SMALL_PILE)) {
    const text = gettext("You have no %(rank)s, so lie: tap another card to play as one.", values);
    return { text, rank: loneliest };
  }
  if (!another) {
    const claim = plainClaim(selection.hand.length, loneliest);
    const text = gettext("Tap Pass, and keep your %(claim)s to go out with.", { claim });
    return { text, action: "pass" };
  }
  const text = prompt.actions.includes("call")
    ? gettext("A lie is risky on a big pile. Pass, or call Bluff if you doubt them.")
    : gettext("You have no %(rank)s, and a lie is risky now. Passing is safe.", values);
  return { text, action: "pass" };
}

/** @param {BluffRound} round @param {Selection} selection @param {string} rank @returns {Advice} */
function aboutPicked(round, selection, rank) {
  const { picked, hand, most } = selection;
  const isLast = picked.length === hand.length;
  const said = meaningOf(picked.length, rank);
  if (picked.every((card) => rankOf(card) === rank)) {
    const counts = { picked: picked.length, count: Math.min(selection.held(rank).length, most) };
    if (counts.picked < counts.count) {
      const text = gettext("%(picked)s of %(count)s picked. Tap again: a set sheds more.", counts);
      return { text, rank };
    }
    const text = isLast
      ? gettext("True last cards cannot be caught. Tap Play to go out!")
      : gettext("That is the truth, so whoever calls it takes the pile. Tap Play.");
    return { text: sentences(said, text), action: "play" };
  }
  if (isLast) return aboutFalseLastCards(round, selection, rank);
  const text = round.pile
    ? gettext("That is a lie: if it is called, you take the pile. Tap Play.")
    : gettext("That is a bluff. If it is called, you only take it back.");
  return { text: sentences(said, text), action: "play" };
}

/** @param {BluffRound} round @param {Selection} selection @param {string} rank @returns {Advice} */
function aboutFalseLastCards({ prompt }, selection, rank) {
  const warning = gettext("Last cards nearly always get called. Save a true play for the end.");
  const ranks = bySize(selection);
  if (ranks.length === 1) {
    if (prompt?.ranks?.includes(ranks[0])) {
      const text = gettext("Name them as %(rank)s instead.", { rank: rankName(ranks[0]) });
      return { text: sentences(warning, text) };
    }
    if (prompt?.actions.includes("pass")) return { text: warning, action: "pass" };
    if (selection.hand.length === 1) {
      return {
        text: gettext("You have no other card, so you must lie. Tap Play."),
        action: "play",
      };
    }
  }
  const text = gettext("Tap the marked cards to put them back.");
  return { text: sentences(warning, text), rank: ranks.find((each) => each !== rank) };
}

/** @param {BluffRound} round @param {Selection} selection @param {BluffEvent[]} log */
function reasonToCall(round, selection, log) {
  const { claim, rank, seats, pile, you } = round;
  if (!claim || !rank) return null;
  if (seats[claim.seat].cards === 0) {
    return gettext("Those are their last cards. They win unless they are caught, so call Bluff!");
  }
  const [copies, held] = [seats.length < SEATS_FOR_TWO_DECKS ? 4 : 8, selection.held(rank).length];
  const values = { copies, held, claim: plainClaim(claim.count, rank) };
  if (claim.count + held > copies) {
    const text = gettext(
      "There are only %(copies)s and you hold %(held)s, so %(claim)s is a lie. Call it!",
      values,
    );
    return sentences(lastClaim(round), text);
  }
  // A proof may never come, so someone who has yet to call is shown a cheap chance.
  const hasCalled = log.some((event) => event.kind === "showdown" && event.caller === you);
  const isBold = claim.count + held === copies || claim.count > copies / 2;
  if (hasCalled || pile > SMALL_PILE || !isBold) return null;
  return gettext("%(claim)s is hard to believe, and the pile is small. Try calling Bluff!", values);
}

/** @param {Selection} selection @param {BluffEvent[]} log @returns {Advice} */
function opening(selection, log) {
  const rank = bySize(selection).slice(-1)[0] ?? "";
  const claim = plainClaim(Math.min(selection.held(rank).length, selection.most), rank);
  const text = gettext("Open with your %(claim)s: tap once for each card.", { claim });
  return { text: sentences(lastVerdict(log) || gettext("Empty your hand to win."), text), rank };
}

/** @param {BluffRound} round @param {Selection} selection @param {BluffEvent[]} log */
function whileWaiting(round, { hand }, log) {
  const { claim, you, prompt } = round;
  if (hand.length === 0) return gettext("Those were your last cards. If they stand, you win.");
  if (prompt) return gettext("Smell a lie? Call Bluff. If you are wrong, you take the pile.");
  if (claim?.open && claim.seat === you) return gettext("Keep a straight face. You may be called.");
  if (claim?.open) {
    return sentences(
      lastClaim(round),
      gettext("The next player may call Bluff to see if it is so."),
    );
  }
  if (claim)
    return gettext("After a pass, that play is safe. If all pass, the pile is thrown away.");
  return (
    lastVerdict(log) ||
    gettext("Be first to empty your hand. Cards go face down, so anyone may be lying.")
  );
}

/** @param {BluffEvent[]} log */
function lastVerdict(log) {
  const last = log[log.length - 1];
  if (last?.kind !== "showdown") return "";
  return last.lied
    ? gettext("“Pakda gaya!” Caught lying: the liar takes the pile.")
    : gettext("“Sach tha!” It was true: the caller takes the pile.");
}

/** @param {BluffRound} round */
function lastClaim({ claim, rank }) {
  return claim && rank ? meaningOf(claim.count, rank) : "";
}

/** @param {number} count @param {string} rank */
function meaningOf(count, rank) {
  const meaning = claimMeaning(count, rank);
  return meaning && `“${claimWords(count, rank)}” means ${meaning}.`;
}

/**
 * The ranks in the hand, from the loneliest card to the biggest set.
 * @param {Selection} selection
 */
function bySize(selection) {
  const ranks = [...new Set(selection.hand.map(rankOf))];
  return ranks.sort((a, b) => selection.held(a).length - selection.held(b).length);
}
