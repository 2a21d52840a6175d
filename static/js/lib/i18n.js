// Django's translations for scripts, which the page carries as JSON.

/** @type {Record<string, string | string[]>} */
const catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "{}");
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @typedef {Record<string, string | number>} Values */

/** @param {string} english @param {Values} values */
export function gettext(english, values = {}) {
  return interpolate([catalog[english] ?? english].flat()[0], values);
}

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export function ngettext(one, many, count, values = {}) {
  const forms = [catalog[one] ?? [one, many]].flat();
  return interpolate(forms[count === 1 ? 0 : 1], { count, ...values });
}

/** @param {string} template @param {Values} values */
function interpolate(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = String(values[name]);
    // Isolated, or an Urdu name would reorder the sentence around it.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}
