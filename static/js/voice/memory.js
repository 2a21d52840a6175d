// Kept for this tab alone, so that a reload comes back listening. Storage can be blocked.

/** @typedef {{speaker: boolean, sofa: string, carries: boolean}} Memory */

/** @param {string} code @param {Memory?} memory Null when out of voice. */
export function remember(code, memory) {
  try {
    sessionStorage.setItem(`mandli.voice.${code}`, JSON.stringify(memory));
  } catch {}
}

/** @param {string} code @returns {Memory?} */
export function recall(code) {
  try {
    return JSON.parse(sessionStorage.getItem(`mandli.voice.${code}`) ?? "null");
  } catch {
    return null;
  }
}
