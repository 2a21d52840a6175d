// Giving one person a longer clock.

import { byId, el, outdated, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { nameLabel } from "../room/avatar.js";
import { controlSetter } from "./controls.js";

const FACTORS = [1, 2, 3];

/** @param {import("../room/session.js").Session} session */
export function runLongerClocks(session) {
  const list = byId("longer-clocks");
  const setControls = controlSetter(session);

  list.addEventListener("change", (event) => {
    // The form around it would take this for a setting.
    event.stopPropagation();
    const { dataset, value } = /** @type {HTMLSelectElement} */ (event.target);
    session.send({ type: "longer_clock", member: Number(dataset.key), factor: Number(value) });
  });

  session.watch(({ members, settings }) => {
    const people = members.filter(({ bot }) => !bot);
    const names = people.map(({ member, name }) => [member, name]);
    if (outdated(list, names, settings.turn_seconds)) {
      redraw(
        list,
        people.map((person) => row(person, settings.turn_seconds)),
      );
    }
    const factors = people.map((it) => [`clock-${it.member}`, it.clock_factor ?? 1]);
    setControls(list, Object.fromEntries(factors));
  });
}

/** @param {import("../types.js").Member} person @param {number} seconds */
function row({ member, name }, seconds) {
  const options = FACTORS.map((factor) =>
    el("option", { value: factor }, gettext("%(count)s seconds", { count: seconds * factor })),
  );
  const attributes = { class: "field", name: `clock-${member}`, "data-key": member };
  return el("label", { class: "setting" }, nameLabel(name), el("select", attributes, ...options));
}
