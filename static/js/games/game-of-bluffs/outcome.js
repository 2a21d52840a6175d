// How a round came out, in sentences: who lost and why, the vote, and the drink and joke it brought.

import { gettext, ngettext } from "../../lib/i18n.js";
import { namesOf } from "./names.js";

/** @import { NameOf } from "../../types.js" */
/** @import { Loss, Reason, Tally } from "./types.js" */

/** @param {string} rule @param {string} name */
function loss(rule, name) {
  if (rule === "first_out") return gettext("%(name)s ran out of cards, and loses.", { name });
  return rule === "both"
    ? gettext("%(name)s ran out of cards and has the fewest positives, and loses.", { name })
    : gettext("%(name)s has the fewest positives, and loses.", { name });
}

/** What parted the loser from those level with her. @param {Reason[]} reasons @param {NameOf} nameOf */
function tieBreaks(reasons, nameOf) {
  return reasons.flatMap(({ rule, decided_by: step, tied }, index) => {
    // Someone who lost both ways may have had the same tie-break twice.
    const isTold =
      index > 0 && reasons[0].decided_by === step && `${reasons[0].tied}` === `${tied}`;
    if (tied.length === 0 || isTold) return [];
    const values = { names: namesOf(tied, nameOf) };
    if (step === "positives") {
      return gettext("%(names)s ran out too, but had more positives.", values);
    }
    if (rule === "first_out") {
      return step === "card_points"
        ? gettext(
            "%(names)s ran out too, with as many positives, but had more card points.",
            values,
          )
        : gettext(
            "%(names)s ran out too, with the same score, but sat nearer after the last hostess.",
            values,
          );
    }
    return step === "card_points"
      ? gettext("%(names)s had as few positives, but more card points.", values)
      : gettext("%(names)s had the same score, but sat nearer after the last hostess.", values);
  });
}

/** @param {Loss} lost @param {NameOf} nameOf */
export function lossInFull(lost, nameOf) {
  return [...whoLost(lost, nameOf), ...whatItCosts(lost, nameOf)];
}

/** @param {Loss} loss @param {NameOf} nameOf */
export function whoLost({ seat, rule, reasons = [] }, nameOf) {
  return [loss(rule, nameOf(seat)), ...tieBreaks(reasons, nameOf)];
}

/** @param {Loss} loss @param {NameOf} nameOf */
export function whatItCosts({ seat, forfeited = 0, bot }, nameOf) {
  const name = nameOf(seat);
  const forfeit = ngettext(
    "A loser scores nothing, so %(name)s forfeits %(count)s positive.",
    "A loser scores nothing, so %(name)s forfeits %(count)s positives.",
    forfeited,
    { name },
  );
  return [
    ...(forfeited > 0 ? [forfeit] : []),
    ...(bot ? [gettext("A bot has nothing to confess, so it is asked no question.")] : []),
  ];
}

/** @param {Tally} tally */
export function verdict({ convincing, yes, no }) {
  if (yes + no === 0) return gettext("Nobody voted, so the answer stands.");
  // Word joiners, since a line may otherwise break at the dash.
  const score = `${yes}\u2060–\u2060${no}`;
  if (yes === no) return `${gettext("The vote is tied, so the answer stands.")} ${score}`;
  const words = convincing
    ? gettext("The table is convinced!")
    : gettext("The table is not convinced!");
  return `${words} ${score}`;
}

/** @param {string} name @param {boolean | undefined} bot */
export function jokeFrom(name, bot) {
  return bot
    ? gettext("The joke falls to %(name)s, but a bot knows none.", { name })
    : gettext("The joke falls to %(name)s.", { name });
}
