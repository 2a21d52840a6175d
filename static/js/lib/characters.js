// Text as a reader counts it, and the server: a flag, or a letter with its marks, is one character.

const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;
/** For Firefox before 125. */
const CHARACTER = /\p{RI}{2}|.(?:[\u094d\u200d]+.|[\p{M}\p{EMod}\p{Cf}])*/gsu;

/** @param {string} text @returns {string[]} */
export function charactersOf(text) {
  if (!segmenter) return text.match(CHARACTER) ?? [];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Cut between words if that loses little. @param {string} text @param {number} most */
export function shortened(text, most) {
  const characters = charactersOf(text);
  if (characters.length <= most) return text;
  const start = characters.slice(0, most).join("");
  return `${start.replace(/\s+\S{0,20}$/u, "")}…`;
}
