// How the load's players choose. They use only their own view, as a person would.

import { RANKS, rankOf } from "../rivals/bluff.js";

/** @import { Policy } from "./types.js" */

const CALL_CHANCE = 0.2;
const PASS_CHANCE = 0.3;

/**
 * Shed the pile's rank if it is held; otherwise pass or lie. Sometimes call.
 * @type {Policy}
 */
export function ordinary({ hand, rank: claimed }, actions) {
  if (actions.includes("call") && Math.random() < CALL_CHANCE) return { action: "call" };
  if (!actions.includes("play")) return { action: "pass" };
  const rank = claimed ?? rankOf(hand[0]);
  const honest = hand.filter((card) => rankOf(card) === rank).slice(0, 4);
  if (honest.length) return { action: "play", cards: honest, rank };
  if (Math.random() < PASS_CHANCE) return { action: "pass" };
  return { action: "play", cards: hand.slice(0, 2), rank };
}

/**
 * Every play is a lie and is called, so the round never ends and every lap is the same work.
 * @type {Policy}
 */
export function endless({ hand }, actions) {
  if (actions.includes("call")) return { action: "call" };
  const rank = RANKS[rankOf(hand[0]) === RANKS[0] ? 1 : 0];
  return { action: "play", cards: [hand[0]], rank };
}
