// What only the player herself is told about her drinking.

import { gettext, ngettext } from "../../lib/i18n.js";

/** @import { TrickRound } from "./types.js" */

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

/** @param {TrickRound} round @returns {[title: string, detail: string]} */
export function waterOffer({ had }) {
  const count = had?.alcoholic ?? 0;
  return [gettext("Time for water?"), gettext("%(count)s drinks with alcohol so far.", { count })];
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

/** While the serving that the limit cut is in front of her. @param {TrickRound} round */
export function limitNews(round) {
  const count = round.seats[round.you ?? -1]?.dropped ?? 0;
  if (count === 0 || round.trick.plays.length === 0) return "";
  const most = String(round.options.most_drinks);
  return gettext("The limit is %(most)s at once. Dropped, not owed: %(count)s.", { most, count });
}
