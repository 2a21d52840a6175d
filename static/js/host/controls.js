// Keeping the host's controls true to the room's settings.

import { all } from "../lib/dom.js";

/**
 * A control is set only when its setting changes or a choice has failed. Otherwise any other update
 * would flick it back while the choice was on its way.
 * @param {import("../room/session.js").Session} session
 * @returns {(place: HTMLElement, settings: Record<string, unknown>) => void}
 */
export function controlSetter(session) {
  /** @type {WeakMap<Element, unknown>} */
  let shown = new WeakMap();
  for (const failure of /** @type {const} */ (["error", "unsent", "link"])) {
    session.on(failure, () => {
      shown = new WeakMap();
    });
  }
  return (place, settings) => {
    for (const field of /** @type {HTMLInputElement[]} */ (all("[name]", place))) {
      const chosen = settings[field.name];
      if (chosen === undefined || chosen === shown.get(field)) continue;
      shown.set(field, chosen);
      if (field.type === "select-one") field.value = String(chosen);
      else field.checked = chosen === true || chosen === field.value;
    }
  };
}
