// Small choices kept on this device. Storage can be blocked, and then they last for the page.

/** @type {Map<string, boolean>} */
const chosen = new Map();

/** @param {string} name @param {boolean} otherwise */
export function prefers(name, otherwise) {
  try {
    return (
      chosen.get(name) ?? (localStorage.getItem(`mandli.${name}`) ?? `${otherwise}`) === "true"
    );
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {boolean} value */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`mandli.${name}`, String(value));
  } catch {}
}
