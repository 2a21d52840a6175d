// A card that has been sent is drawn as played. Only the server says what comes of it.

/** @import { Answer, Play, TrickRound } from "./types.js" */

/** @param {import("../../types.js").Stage} stage @returns {Answer | undefined} */
export function sentAnswer(stage) {
  return /** @type {Answer | undefined} */ (stage.pending()?.answer);
}

/** @param {TrickRound} round @param {Answer | undefined} sent @returns {TrickRound} */
export function asPlayed(round, sent) {
  const { you: seat, hand, trick } = round;
  const card = sent?.card;
  if (!card || seat === null || !hand?.includes(card)) return round;
  const wild = sent.advantage !== undefined;
  /** @type {Play} */
  const play = { seat, card, wild, accusable: false, snitch: null, bluff: null, pending: true };
  return {
    ...round,
    hand: hand.filter((held) => held !== card),
    trick: { ...trick, plays: [...trick.plays, play] },
  };
}
