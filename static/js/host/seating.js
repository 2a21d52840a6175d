// Putting the seats in the order of the sofa.

import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { avatar, nameLabel } from "../room/avatar.js";
import { inSeatOrder } from "../room/people.js";

/** @param {import("../types.js").Room} room @param {import("../room/session.js").Session} session */
export function seatOrder(room, session) {
  const players = inSeatOrder(room).filter(({ watching }) => !watching);

  /** @param {number} from @param {-1 | 1} by @param {string} label */
  function mover(from, by, label) {
    const members = players.map(({ member }) => member);
    const disabled = String(!(from + by in members));
    members.splice(from + by, 0, ...members.splice(from, 1));
    const about = { class: "tool", "data-key": by, "aria-label": label, "aria-disabled": disabled };
    const arrange = () => session.send({ type: "arrange", members });
    return button(about, arrange, icon(by < 0 ? "back" : "forward"));
  }

  const rows = players.map((person, index) =>
    el(
      "li",
      { "data-key": person.member },
      avatar(person),
      el("span", { class: "grow" }, nameLabel(person.name)),
      mover(index, -1, gettext("Seat %(name)s earlier", { name: person.name })),
      mover(index, 1, gettext("Seat %(name)s later", { name: person.name })),
    ),
  );
  return el(
    "div",
    { id: "arranging" },
    el("small", {}, gettext("Play goes down this list, clockwise round the table.")),
    el("ol", { class: "scores", id: "seat-order" }, ...rows),
  );
}
