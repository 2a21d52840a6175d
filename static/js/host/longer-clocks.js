// Giving one person a longer clock.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { nameLabel } from "../room/avatar.js";
import { list } from "./fields.js";

const FACTORS = [1, 2, 3];

/** @param {import("../types.js").Room} room @param {import("../room/session.js").Session} session */
export function longerClocks({ members, settings }, session) {
  const choices = FACTORS.map((value) => ({
    value,
    label: gettext("%(count)s seconds", { count: settings.turn_seconds * value }),
  }));
  const people = members.filter(({ bot }) => !bot);
  const rows = people.map(({ member, name, clock_factor = 1 }) =>
    list([nameLabel(name)], { name: `clock-${member}` }, choices, clock_factor, (factor) =>
      session.send({ type: "longer_clock", member, factor: Number(factor) }),
    ),
  );
  return el(
    "fieldset",
    { id: "longer-clocks" },
    el("legend", { class: "label" }, gettext("More time for someone")),
    el("small", {}, gettext("Everyone can see it. It also gives them longer to call or accuse.")),
    ...rows,
  );
}
