// What claims and verdicts mean in English.

import { inEnglish } from "../../lib/meanings.js";

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/** @type {Record<string, string>} */
const LETTERS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** @param {number} count @param {string} rank */
export function claimMeaning(count, rank) {
  const cards = `${LETTERS[rank] ?? rank}${count > 1 ? "s" : ""}`;
  return inEnglish(`${COUNTS[count - 1] ?? count}\u00a0${cards}`);
}

/** @param {boolean} lied */
export function verdictMeaning(lied) {
  return inEnglish(lied ? "Caught lying." : "It was true.");
}
