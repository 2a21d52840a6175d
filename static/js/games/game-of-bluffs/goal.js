// One line that is always in sight: how this round is lost, and who is nearest to losing it.

import { gettext, ngettext } from "../../lib/i18n.js";
import { drinkName, namesOf, suitName } from "./names.js";
import { lossInFull } from "./outcome.js";

/** @import { NameOf } from "../../types.js" */
/** @import { TrickRound } from "./types.js" */

/** @type {Record<string, string>} */
const GOALS = {
  first_out: gettext("Run out of cards and you lose."),
  fewest_positives: gettext("The fewest positives loses."),
  both: gettext("No cards or fewest positives loses."),
};

/** @param {TrickRound} round @param {NameOf} nameOf @returns {[goal: string, danger: string]} */
export function goal(round, nameOf) {
  if (round.question) return [reckoning(round, nameOf), ""];
  const last = round.seats.flatMap(({ danger }, seat) => (danger?.length ? [seat] : []));
  return [GOALS[round.losing], inDanger(last, round.you, nameOf)];
}

/** @param {number[]} seats @param {number | null} you @param {NameOf} nameOf */
function inDanger(seats, you, nameOf) {
  if (seats.length === 0) return "";
  if (you !== null && seats.includes(you)) {
    return seats.length === 1
      ? gettext("In danger: you")
      : gettext("In danger: you and %(count)s more", { count: seats.length - 1 });
  }
  // A tap on a seat names a crowd.
  return seats.length > 2
    ? gettext("%(count)s are in danger.", { count: seats.length })
    : gettext("In danger: %(names)s", { names: namesOf(seats, nameOf) });
}

/** In full as the question opens, after which it needs the room. @param {TrickRound} round @param {NameOf} nameOf */
function reckoning({ question, questions = [], losing, phase }, nameOf) {
  if (!question) return "";
  const { loser: seat, reasons = [], forfeited } = question;
  const rule = reasons.length === 1 ? reasons[0].rule : losing;
  const place = questions.findIndex(({ loser }) => loser === seat) + 1;
  const two = questions.length > 1 ? [gettext("Loser %(place)s of 2.", { place })] : [];
  const why = phase === "ask" ? lossInFull({ seat, rule, reasons, forfeited }, nameOf) : [];
  return [...two, ...why].join(" ");
}

/** A night's later round, until its first card. @param {TrickRound} round */
export function isReopening({ night, trick }) {
  return (night?.deal ?? 1) > 1 && trick.number === 1 && trick.plays.length === 0;
}

/** What a night's later round starts with. @param {TrickRound} round @param {NameOf} nameOf */
export function carriedOver({ seats, life, named, drinks }, nameOf) {
  const own = seats.flatMap(({ negatives, dry, shielded, bot, left }, seat) => {
    const facts = [
      negatives > 0 && ngettext("%(count)s negative", "%(count)s negatives", negatives),
      dry && !bot && gettext("No drinks"),
      shielded && gettext("Safe from negatives"),
    ].filter(Boolean);
    return facts.length > 0 && !left ? [`${namesOf([seat], nameOf)}: ${facts.join(", ")}`] : [];
  });
  const facts = [
    life && gettext("%(suit)s as the life suit", { suit: suitName(life, drinks) }),
    named && gettext("Drink: %(drink)s", { drink: drinkName(drinks[named]) }),
    ...own,
  ].filter(Boolean);
  if (facts.length === 0) return "";
  return `${gettext("Positives start again. Carried over:")} ${facts.join(" · ")}`;
}
