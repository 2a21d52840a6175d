/**
 * Whether an element needs drawing again. The room shows the same round many times over, and
 * redrawing would take away focus, or the very thing under a finger.
 * @param {HTMLElement} element @param {unknown[]} facts All that its content depends on.
 */
export function outdated(element, ...facts) {
  const wanted = JSON.stringify(facts);
  const stale = drawn.get(element) !== wanted;
  drawn.set(element, wanted);
  return stale;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
