// What this game adds to a seat: a tap that opens its details, which screen readers get at once.

import { el, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tab, tally } from "./advice.js";

/** @import { TrickRound } from "./types.js" */

/** @param {TrickRound} round @param {number} index */
export function seatFacts(round, index) {
  const seat = round.seats[index];
  if (seat.left || seat.away) return seat.left ? gettext("Sat down") : gettext("Missed this deal");
  const roles = [
    round.hostess === index && gettext("Hostess"),
    round.server === index && gettext("Server"),
    round.dealer === index && gettext("Dealer"),
    seat.water && gettext("On water"),
  ];
  return [...roles, ...tally(seat), tab(seat, round)].filter(Boolean).join(" · ");
}

/**
 * @param {import("../../types.js").Stage} stage
 * @param {import("./bar.js").Bar | null} bar A big screen has none.
 */
export function mountSeats(stage, bar) {
  /** @type {HTMLElement[]} */
  const labels = [];
  /** @param {TrickRound} round */
  return (round) => {
    round.seats.forEach((seat, index) => {
      const place = /** @type {HTMLElement} */ (stage.seatElement(index).parentElement);
      // A rename makes the seats anew.
      if (!labels[index]?.isConnected) {
        const label = el("span", { class: "unseen" });
        labels[index] = label;
        place.append(bar ? el("button", { class: "gob-details" }, label) : label);
        place.onclick = () => bar?.open(index);
      }
      setText(labels[index], `${stage.nameOf(index)}: ${seatFacts(round, index)}`);
      place.classList.toggle("sitting-out", seat.dealt_in === false);
      place.classList.toggle("undealt", ["age", "countdown", "race"].includes(round.phase));
    });
  };
}
