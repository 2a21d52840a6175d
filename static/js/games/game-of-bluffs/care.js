// What only the player herself is told about her drinking.

import { gettext, ngettext } from "../../lib/i18n.js";

/** @import { Seat, TrickRound } from "./types.js" */

/** @param {TrickRound} round */
export function ownCount({ had }) {
  if (!had) return "";
  const count = ngettext(
    "You have been served %(count)s drink this evening.",
    "You have been served %(count)s drinks this evening.",
    had.drinks,
  );
  if (had.alcoholic === 0) return count;
  return `${count} ${gettext("With alcohol: %(count)s.", { count: had.alcoholic })}`;
}

/** @param {TrickRound} round */
export function waterOffer({ had }) {
  const count = had?.alcoholic ?? 0;
  return `${gettext("Time for water?")} ${gettext("%(count)s drinks with alcohol so far.", { count })}`;
}

/** @param {TrickRound} round */
export function servingLimit({ options }) {
  const most = Number(options.most_drinks);
  if (!most) return "";
  return ngettext(
    "Nobody is served more than %(count)s drink at once.",
    "Nobody is served more than %(count)s drinks at once.",
    most,
  );
}

/** Whether what is owed now is served by itself, with no trick to follow. @param {TrickRound} round */
export function isLastTrick({ seats = [] }) {
  return seats.some(({ cards, left, dealt_in }) => cards === 0 && !left && dealt_in !== false);
}

/** How many drinks her next serving holds besides the trick's own. @param {Seat} seat @param {TrickRound} round */
export function roomForOwed(seat, round) {
  const most = Number(round.options.most_drinks) || Infinity;
  if (seat.dry) return 0;
  if (isLastTrick(round)) return most;
  if (seat.excused) return 0;
  return Math.max(0, most - (seat.skipping ? 0 : seat.doubled ? 2 : 1));
}

/** What she will be served of what she owes. @param {Seat} seat @param {TrickRound} round */
export function owed(seat, round) {
  return Math.min(seat.owes ?? 0, roomForOwed(seat, round));
}

/** Then the trick's own drink leaves no room for another. @param {TrickRound} round */
export function isOneAtOnce({ options }) {
  return Number(options.most_drinks) === 1;
}

/** While the serving that the limit cut is in front of her. @param {TrickRound} round */
export function limitNews(round) {
  const count = round.seats[round.you ?? -1]?.dropped ?? 0;
  if (count === 0 || round.trick.plays.length === 0) return "";
  const most = String(round.options.most_drinks);
  return gettext("The limit is %(most)s at once. Dropped, not owed: %(count)s.", { most, count });
}
