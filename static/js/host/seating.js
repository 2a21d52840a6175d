// Putting the seats in the order of the sofa.

import { byId, el, icon, outdated, redraw, setEnabled } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { avatar, nameLabel } from "../room/avatar.js";
import { inSeatOrder } from "../room/people.js";

/** @param {import("../room/session.js").Session} session */
export function runSeating(session) {
  const list = byId("seat-order");
  session.watch((room) => {
    byId("arranging").hidden = room.settings.seating !== "arranged";
    const players = inSeatOrder(room).filter(({ watching }) => !watching);
    const looks = players.map(({ member, name, colour }) => [member, name, colour]);
    if (!outdated(list, looks)) return;

    /** @param {number} from @param {-1 | 1} by @param {string} label */
    function mover(from, by, label) {
      const members = players.map(({ member }) => member);
      const button = el(
        "button",
        {
          class: "tool",
          type: "button",
          "data-key": `${members[from]}/${by}`,
          "aria-label": label,
        },
        icon(by < 0 ? "back" : "forward"),
      );
      const isPossible = from + by in members;
      setEnabled(button, isPossible);
      members.splice(from + by, 0, ...members.splice(from, 1));
      if (isPossible) {
        button.addEventListener("click", () => session.send({ type: "arrange", members }));
      }
      return button;
    }

    const rows = players.map((person, index) =>
      el(
        "li",
        {},
        avatar(person),
        el("span", { class: "grow" }, nameLabel(person.name)),
        mover(index, -1, gettext("Seat %(name)s earlier", { name: person.name })),
        mover(index, 1, gettext("Seat %(name)s later", { name: person.name })),
      ),
    );
    redraw(list, rows);
  });
}
