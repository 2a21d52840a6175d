// What the table's Hindi words mean. They stay Hindi on an English page, so only it needs these.

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/** @type {Record<string, string>} */
const LETTERS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** @param {string} english @returns {string} Nothing, for someone who reads Hindi. */
export function inEnglish(english) {
  return document.documentElement?.lang.startsWith("hi") ? "" : english;
}

/** @param {number} count @param {string} rank */
export function claimMeaning(count, rank) {
  const cards = `${LETTERS[rank] ?? rank}${count > 1 ? "s" : ""}`;
  return inEnglish(`${COUNTS[count - 1] ?? count}\u00a0${cards}`);
}

/** @param {boolean} lied */
export function verdictMeaning(lied) {
  return inEnglish(lied ? "Caught lying." : "It was true.");
}

/** @param {string[]} parts Those that are empty are left out. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
