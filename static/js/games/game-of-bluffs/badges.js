// What is pinned on each seat: its role, and its positives, negatives and drinks owed.

import { el, outdated } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tab, tally } from "./advice.js";
import { glyph } from "./glyphs.js";

/** @import { TrickRound } from "./types.js" */

/** @param {TrickRound} round @param {number} seat */
export function roles(round, seat) {
  const all = /** @type {const} */ ([
    { role: "hostess", label: gettext("Hostess"), held: round.hostess === seat },
    { role: "server", label: gettext("Server"), held: round.server === seat },
    { role: "dealer", label: gettext("Dealer"), held: round.dealer === seat },
    { role: "water", label: gettext("On water"), held: round.seats[seat].water },
  ]);
  return all.filter(({ held }) => held);
}

/** @param {import("../../types.js").Stage} stage */
export function mountBadges(stage) {
  /** @type {HTMLElement[]} */
  const pinned = [];
  /** @param {TrickRound} round */
  return (round) => {
    round.seats.forEach((seat, index) => {
      if (!pinned[index]) {
        pinned[index] = el("span", { class: "gob-badges" });
        // Beside the avatar, which is hidden from screen readers.
        stage.seatElement(index).after(pinned[index]);
      }
      const held = seat.left ? [] : roles(round, index);
      const spoken = [...held.map(({ label }) => label), ...tally(seat), tab(seat, round)];
      if (!outdated(pinned[index], spoken, seat.left)) return;
      const owed = seat.excused ? 0 : seat.owes;
      const counts = [
        seat.positives > 0 && el("b", { class: "positives" }, `+${seat.positives}`),
        seat.negatives > 0 && el("b", { class: "negatives" }, `−${seat.negatives}`),
        owed > 0 && el("b", { class: "owed" }, glyph("glass"), String(owed)),
      ];
      const icons = held.map(({ role, label }) =>
        el("i", { class: role, title: label }, glyph(role)),
      );
      pinned[index].hidden = seat.left;
      pinned[index].replaceChildren(
        el("span", { class: "roles", "aria-hidden": "true" }, ...icons),
        el("span", { class: "counts", "aria-hidden": "true" }, ...counts),
        el("span", { class: "unseen" }, spoken.filter(Boolean).join(", ")),
      );
    });
  };
}
