// What the player is trying to do, which depends on the table's way of losing.

import { gettext } from "../../../lib/i18n.js";

/** @import { TrickRound } from "../types.js" */

/** How a round is won and lost, for before the deal. @param {TrickRound} round */
export function wholeGoal(round) {
  const win = gettext(
    "A trick is one card from each player. Tricks bring positives, and the most positives wins.",
  );
  return `${win} ${goal(round)}`;
}

/** @param {TrickRound} round */
export function goal({ losing }) {
  if (losing === "first_out")
    return gettext("Keep cards in your hand: the first to run out loses.");
  return losing === "both"
    ? gettext("Running out of cards first loses, and so does having the fewest positives.")
    : gettext("Collect positives: when any hand is empty, whoever has the fewest loses.");
}

/** @param {TrickRound} round */
export function runningOutLoses({ losing }) {
  return losing !== "fewest_positives";
}

/** Nothing, unless this trick takes somebody's last card. @param {TrickRound} round */
export function nearTheEnd({ seats, trick, options }) {
  /** @param {number} seat */
  const dealt = (seat) => seats[seat].cards + Number(trick.plays.some((it) => it.seat === seat));
  if (!seats.some(({ left }, seat) => !left && dealt(seat) === 1)) return "";
  return options.style === "tall_tales"
    ? gettext("Last cards! The loser must answer a question with a tall tale, and the rest vote.")
    : gettext("Last cards! The loser must answer a question, truly or not, and the rest vote.");
}
