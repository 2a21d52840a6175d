// The words for a voice, whose language need not be the page's.

import { byId } from "../lib/dom.js";
import { catalogOf, englishOf, gettext, ngettext, wordsOf } from "../lib/i18n.js";

/** @param {string} language @returns {Promise<import("./types.js").Words>} */
export async function fetchWords(language) {
  if (language === document.documentElement.lang) return { gettext, ngettext, again: (it) => it };
  const address = JSON.parse(byId("catalog-addresses").textContent ?? "")[language];
  if (address) await import(address);
  const words = wordsOf(catalogOf(language));
  return { ...words, again: (text) => words.gettext(englishOf(text)) };
}
