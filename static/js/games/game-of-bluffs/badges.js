// What is pinned on each seat: its role, and its positives, negatives and drinks owed.

import { el, outdated } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tab, tally } from "./advice.js";
import { owed } from "./care.js";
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
      pinned[index] ??= el("span", { class: "gob-badges" });
      // Beside the avatar, which is hidden from screen readers. A rename makes the seats anew.
      if (!pinned[index].isConnected) stage.seatElement(index).after(pinned[index]);
      const out = seat.left || seat.away === true;
      const danger = Boolean(seat.danger?.length);
      const place = pinned[index].closest(".seat")?.classList;
      place?.toggle("in-danger", danger);
      place?.toggle("sitting-out", seat.dealt_in === false);
      place?.toggle("undealt", ["age", "countdown", "race"].includes(round.phase));
      const held = out ? [] : roles(round, index);
      const spoken = [...held.map(({ label }) => label), ...tally(seat), tab(seat, round)];
      if (!outdated(pinned[index], spoken, out)) return;
      const glasses = owed(seat, round);
      const counts = [
        danger && el("b", { class: "danger" }, "!"),
        seat.positives > 0 && el("b", { class: "positives" }, `+${seat.positives}`),
        seat.negatives > 0 && el("b", { class: "negatives" }, `−${seat.negatives}`),
        glasses > 0 && el("b", { class: "owed" }, glyph("glass"), String(glasses)),
      ];
      const icons = held.map(({ role, label }) =>
        el("i", { class: role, title: label }, glyph(role)),
      );
      pinned[index].hidden = out;
      pinned[index].replaceChildren(
        el("span", { class: "roles", "aria-hidden": "true" }, ...icons),
        el("span", { class: "counts", "aria-hidden": "true" }, ...counts),
        el("span", { class: "unseen" }, spoken.filter(Boolean).join(", ")),
      );
    });
  };
}
