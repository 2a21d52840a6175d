// The chosen game's own options: the host's controls, and a line that tells everyone.

import { all, byId, el, setText } from "../lib/dom.js";
import { loadGame } from "../room/games.js";

/** @import { Option } from "../types.js" */

/** @param {import("../room/session.js").Session} session */
export function runOptions(session) {
  const place = byId("options");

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
      byId("rules-link").setAttribute("href", `/how-to-play/${slug}/`);
    }
    for (const field of /** @type {HTMLInputElement[]} */ (all("[name]", place))) {
      field.value = String(options[field.name]);
      field.checked = options[field.name] === true;
      field.disabled = session.live !== null;
    }
    setText(byId("terms"), game.terms(options));
  });
}

/** @param {string} name @param {Option} option */
function control(name, { label, detail, choices }) {
  const field = choices
    ? el(
        "select",
        { class: "field", name },
        ...Object.entries(choices).map(([value, text]) => el("option", { value }, text)),
      )
    : el("input", { type: "checkbox", role: "switch", name });
  const text = el("span", {}, label, detail && el("small", {}, detail));
  return el("label", { class: "setting" }, text, field);
}
