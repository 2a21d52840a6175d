// The chosen game's own options, as the host's controls.

import { all, byId, el } from "../lib/dom.js";
import { loadGame } from "../room/games.js";
import { controlSetter } from "./controls.js";

/** @import { Option } from "../types.js" */

/** @param {import("../room/session.js").Session} session */
export function runOptions(session) {
  const place = byId("options");
  const setControls = controlSetter(session);

  place.addEventListener("change", (event) => {
    event.stopPropagation();
    const { name, value, checked, type } = /** @type {HTMLInputElement} */ (event.target);
    session.send({ type: "settings", options: { [name]: type === "checkbox" ? checked : value } });
  });

  session.watch(async (room) => {
    const game = await loadGame(room.settings.game);
    if (room !== session.room) return;
    const { game: slug, options } = room.settings;
    if (place.dataset.game !== slug) {
      place.dataset.game = slug;
      place.replaceChildren(
        ...Object.entries(game.options).map(([key, each]) => control(key, each)),
      );
    }
    setControls(place, options);
    for (const field of all("[name]", place)) field.toggleAttribute("disabled", !!session.live);
  });
}

/** @param {string} name @param {Option} option */
function control(name, { label, detail, choices }) {
  const title = [label, detail && el("small", {}, detail)];
  if (choices && Object.keys(choices).length === 2) {
    return sideBySide(name, el("legend", { class: "label" }, ...title), choices);
  }
  const field = choices
    ? el(
        "select",
        { class: "field", name },
        ...Object.entries(choices).map(([value, text]) => el("option", { value }, text)),
      )
    : el("input", { type: "checkbox", role: "switch", name });
  return el("label", { class: "setting" }, el("span", {}, ...title), field);
}

/**
 * Both in sight, so that neither is the lesser choice.
 * @param {string} name @param {HTMLElement} legend @param {Record<string, string>} choices
 */
function sideBySide(name, legend, choices) {
  const buttons = Object.entries(choices).map(([value, text]) =>
    el("label", {}, el("input", { type: "radio", name, value }), el("span", {}, el("b", {}, text))),
  );
  return el("fieldset", { class: "choices" }, legend, ...buttons);
}
