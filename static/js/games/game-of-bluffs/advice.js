// What a player is told about her turn, her card and her glass.

import { gettext, ngettext } from "../../lib/i18n.js";
import { drinkName, suitName } from "./names.js";

/** @import { NameOf } from "../../types.js" */
/** @import { Prompt, Seat, TrickRound } from "./types.js" */

/** @param {TrickRound} round */
export function whatToPlay({ life, trick, drinks }) {
  if (!life) return gettext("Your first card makes its suit the best all round.");
  if (trick.plays.length === 0) return gettext("You are the hostess: lead any card.");
  if (!trick.led) return gettext("No suit was led, so play anything.");
  const values = { suit: suitName(trick.led, drinks) };
  if (trick.number === 1) return gettext("Follow %(suit)s, or owe a drink and draw.", values);
  return trick.led === life
    ? gettext("You must follow %(suit)s if you can.", values)
    : gettext("Follow %(suit)s, or bluff that you have none.", values);
}

/** @param {string} card @param {Prompt} turn @param {TrickRound} round @param {NameOf} nameOf */
export function whatItDoes(card, turn, round, nameOf) {
  const ways = turn.choices.filter((each) => each.card === card);
  if (ways.length === 0) {
    return card === "wild" ? gettext("Win a trick first, then lead it.") : whatToPlay(round);
  }
  if (ways.some(({ advantage }) => advantage)) return gettext("Wild: you pick an advantage next.");
  if (card === "wild") return gettext("A blank: no advantage, and it cannot win.");
  /** @type {Record<string, string>} */
  const consequences = {
    life: gettext("This suit will beat all the others."),
    gives_up: gettext("Gives %(name)s your title and a positive. You skip the next drink.", {
      name: nameOf(turn.heir ?? 0),
    }),
    penalty: gettext("Off suit: you draw a card and owe a drink."),
    bluff: gettext("A bluff: you could be caught."),
    honest: gettext("Off suit, but honest."),
  };
  const consequence = consequences[turn.consequences?.[card] ?? ""] ?? "";
  if (round.trick.plays.length === 0)
    return consequence || gettext("Everyone is asked to follow it.");
  const place = turn.ahead?.includes(card) ? gettext("Best so far.") : gettext("It cannot win.");
  return `${place} ${consequence}`.trim();
}

/** What a seat has to drink, now and next. @param {Seat} seat @param {TrickRound} round */
export function tab(seat, round) {
  const served = round.trick.plays.length > 0 && seat.drinking > 0;
  const drink = drinkName(seat.water ? "water" : round.drink);
  return [
    served && gettext("Now: %(count)s × %(drink)s", { count: seat.drinking, drink }),
    seat.dry && gettext("No drinks"),
    seat.excused && gettext("Next: excused"),
    !seat.excused && seat.doubled && gettext("Next: doubled"),
    !seat.excused && seat.owes > 0 && gettext("Owed: %(count)s", { count: seat.owes }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Seat} seat */
export function tally({ positives, negatives, card_points: points, shielded }) {
  return [
    ngettext("%(count)s positive", "%(count)s positives", positives),
    negatives > 0 && ngettext("%(count)s negative", "%(count)s negatives", negatives),
    shielded && gettext("Safe from negatives"),
    ngettext("%(count)s card point", "%(count)s card points", points),
  ].flatMap((fact) => (fact ? [fact] : []));
}
