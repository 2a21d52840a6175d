// What claims and verdicts mean in English.

import { inEnglish } from "../../lib/meanings.js";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** @type {Record<string, string>} */
const LETTERS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** @param {number} count @param {string} rank */
export function claimMeaning(count, rank) {
  const plural = rank === "6" ? "es" : "s";
  const cards = `${LETTERS[rank] ?? NUMBERS[Number(rank) - 1]}${count > 1 ? plural : ""}`;
  return inEnglish(`${NUMBERS[count - 1] ?? count} ${cards}`);
}

/** @param {boolean} lied */
export function verdictMeaning(lied) {
  return inEnglish(lied ? "Caught lying." : "It was true.");
}
