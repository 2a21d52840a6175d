// Django's translations for scripts, which the page carries as JSON.

/** @type {Record<string, string | string[]>} */
const catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "{}");
const PEOPLE = ["name", "names", "caller", "claimant", "giver", "accused"];
const TYPED_PLACEHOLDERS = new Set([...PEOPLE, "code", "key", "pin"]);

/** @typedef {Record<string, string | number>} Values */

/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();

/**
 * Fetch the words of a script that a room imports later. Without them, it speaks English.
 * @param {string} part Its path in static/. With none, all that the page lacks are fetched.
 */
export async function loadWords(part = "") {
  const { address, carried } = JSON.parse(
    document.getElementById("catalog-rest")?.textContent ?? "{}",
  );
  if (!address || carried.includes(part)) return;
  if (!fetching.has(part)) {
    const words = fetch(`${address}&part=${part}`)
      .then(async (response) => Object.assign(catalog, await response.json()))
      .catch(() => fetching.delete(part));
    fetching.set(part, words);
  }
  await fetching.get(part);
}

/** @param {typeof catalog} translations */
export function wordsOf(translations) {
  return {
    /** @param {string} english @param {Values} values */
    gettext: (english, values = {}) =>
      interpolate([translations[english] ?? english].flat()[0], values),

    /** @param {string} one @param {string} many @param {number} count @param {Values} values */
    ngettext: (one, many, count, values = {}) =>
      interpolate([translations[one] ?? [one, many]].flat()[count === 1 ? 0 : 1], {
        count,
        ...values,
      }),
  };
}

export const { gettext, ngettext } = wordsOf(catalog);

/** @param {string} text What `gettext` has made of a text without placeholders. */
export function englishOf(text) {
  return Object.keys(catalog).find((english) => catalog[english] === text) ?? text;
}

/** @param {string} template @param {Values} values */
function interpolate(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = String(values[name]);
    return TYPED_PLACEHOLDERS.has(name) ? isolate(value) : value;
  });
}

/**
 * Mark a name or a code, so that `el` and `setText` find it in any sentence and draw it as typed.
 * The marks are Unicode's isolates, which the server strips from everything that people type.
 * @param {string} text
 */
export function isolate(text) {
  return !text || text.includes("\u2068") ? text : `\u2068${text}\u2069`;
}
