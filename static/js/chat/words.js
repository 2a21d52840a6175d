import { asTyped, el } from "../lib/dom.js";

/**
 * A line's words, after its speaker's name if one is given.
 * @param {import("./conversation.js").Line} line @param {string} [name]
 */
export function wordsOf({ text, typed }, name) {
  const said = typed ? asTyped(text) : el("span", {}, text);
  // Unlike a name, what was said is worth translating.
  said.translate = true;
  return name ? [asTyped(name, "who"), " ", said] : [said];
}
