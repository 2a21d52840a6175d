// Django's translations for scripts, which `rooms/web/script_words.py` serves.

/** @param {string} language @returns {Record<string, string | string[]>} */
export function catalogOf(language) {
  return Reflect.get(globalThis, "catalogs")?.[language] ?? {};
}

const catalog = catalogOf(document.documentElement?.lang);
const PEOPLE = ["name", "names", "caller", "claimant", "giver", "accused"];
const TYPED_PLACEHOLDERS = new Set([...PEOPLE, "code", "key", "pin"]);

/** @typedef {Record<string, string | number>} Values */

/** As `key_of` on the server. @param {string} english */
export function keyOf(english) {
  let key = 0;
  for (const each of english) key = (key * 131 + (each.codePointAt(0) ?? 0)) % 60_466_169;
  return key.toString(36);
}

/** @type {Map<string, string>} For each translation that has been asked for. */
const originals = new Map();

/** @param {typeof catalog} translations */
export function wordsOf(translations) {
  return {
    /** @param {string} english @param {Values} values */
    gettext(english, values = {}) {
      const [text] = [translations[keyOf(english)] ?? english].flat();
      originals.set(text, english);
      return interpolate(text, values);
    },

    /** @param {string} one @param {string} many @param {number} count @param {Values} values */
    ngettext: (one, many, count, values = {}) =>
      interpolate([translations[keyOf(one)] ?? [one, many]].flat()[count === 1 ? 0 : 1], {
        count,
        ...values,
      }),
  };
}

export const { gettext, ngettext } = wordsOf(catalog);

/** @param {string} text What `gettext` has made of a text without placeholders. */
export function englishOf(text) {
  return originals.get(text) ?? text;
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
