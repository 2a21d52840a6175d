// What a player is told about her turn, her card and her glass.

import { gettext, ngettext } from "../../lib/i18n.js";
import { isOneAtOnce, owed } from "./care.js";
import { suitOf } from "./deck.js";
import { drinkName, servings, suitName } from "./names.js";

/** @import { NameOf } from "../../types.js" */
/** @import { Prompt, Seat, TrickRound } from "./types.js" */

/** @param {TrickRound} round @param {boolean} discreet Others may see or hear, so tell nothing of the hand. */
export function whatToPlay(round, discreet = false) {
  const { life, trick, drinks, night, options, hand, prompts } = round;
  const risk = gettext("Off-suit players take a card from you.");
  if (!life) {
    const best = night
      ? gettext("Lead a suit: it is best all night.")
      : gettext("Lead a suit: it is best all round.");
    return `${best} ${risk}`;
  }
  if (trick.plays.length === 0 && trick.number === 1) return `${gettext("Lead any card.")} ${risk}`;
  if (trick.plays.length === 0) {
    return options.trick === "points_first"
      ? gettext("Lead any card. After the life suit, the most points win.")
      : gettext("You are the hostess: lead any card.");
  }
  if (!trick.led) return gettext("No suit was led, so play anything.");
  const values = { suit: suitName(trick.led, drinks) };
  if (!discreet && !hand?.some((card) => suitOf(card) === trick.led)) {
    return gettext("You have no %(suit)s, so play anything.", values);
  }
  if (trick.number === 1) {
    return isOneAtOnce(round)
      ? gettext("Follow %(suit)s, or draw a card.", values)
      : gettext("Follow %(suit)s, or owe a drink and draw.", values);
  }
  if (discreet) return gettext("%(suit)s led", values);
  return prompts.some((each) => each.must_follow)
    ? gettext("You must follow %(suit)s.", values)
    : gettext("Follow %(suit)s, or bluff that you have none.", values);
}

/** @param {string} card @param {Prompt} turn @param {TrickRound} round @param {NameOf} nameOf */
export function whatItDoes(card, turn, round, nameOf) {
  const ways = turn.choices.filter((each) => each.card === card);
  if (ways.length === 0) {
    return card === "wild" ? gettext("Win a trick, then play it in the next.") : whatToPlay(round);
  }
  if (ways.some(({ advantage }) => advantage)) return gettext("Wild: you pick an advantage next.");
  if (card === "wild") return gettext("A blank: no advantage, and it cannot win.");
  /** @type {Record<string, string>} */
  const consequences = {
    life: gettext("This suit will beat all the others."),
    gives_up: gettext("Gives %(name)s your title and a positive. You skip the next drink.", {
      name: nameOf(turn.heir ?? 0),
    }),
    penalty: isOneAtOnce(round)
      ? gettext("Off suit: you gain a card from the hostess.")
      : gettext("Off suit: you owe a drink, and gain a card from the hostess."),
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
  const count = owed(seat, round);
  const served = round.trick.plays.length > 0 && seat.drinking > 0;
  const drink = drinkName(seat.water ? "water" : round.drink);
  return [
    served && gettext("Now: %(glasses)s", { glasses: servings(seat.drinking, drink) }),
    seat.dry && (served ? gettext("Then no more") : gettext("No drinks")),
    seat.excused && gettext("Next: excused"),
    !seat.excused && seat.skipping && gettext("Next: skipped"),
    !seat.excused &&
      !seat.skipping &&
      seat.doubled &&
      !isOneAtOnce(round) &&
      gettext("Next: doubled"),
    count > 0 && gettext("Owed: %(count)s", { count }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Seat["danger"]} ways Those by which a seat is nearest to losing. */
export function dangers(ways = []) {
  return ways.map((way) =>
    way === "first_out" ? gettext("Fewest cards") : gettext("Fewest positives"),
  );
}

/** @param {Seat} seat */
export function tally({ positives, negatives, card_points: points, shielded, danger }) {
  return [
    danger?.length && gettext("In danger"),
    ...dangers(danger),
    ngettext("%(count)s positive", "%(count)s positives", positives),
    negatives > 0 && ngettext("%(count)s negative", "%(count)s negatives", negatives),
    shielded && gettext("Safe from negatives"),
    ngettext("%(count)s card point", "%(count)s card points", points),
  ].flatMap((fact) => (fact ? [fact] : []));
}
