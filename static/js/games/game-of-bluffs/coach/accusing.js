// Whether to shout BLUFFER!, by counting the cards that have been seen.

import { gettext } from "../../../lib/i18n.js";
import { suitOf } from "../deck.js";
import { suitName } from "../names.js";
import { chances } from "../pickers.js";

/** @import { TrickEvent, TrickRound } from "../types.js" */

const IN_A_SUIT = 8;
const IN_THE_DECK = 65;
const UNLIKELY = 0.15;

/**
 * @param {TrickRound} round @param {TrickEvent[]} log
 * @param {import("../../../types.js").NameOf} nameOf
 * @returns {import("./advise.js").Advice | null}
 */
export function aboutAccusing(round, log, nameOf) {
  const { trick, drinks, seats, options, you } = round;
  const open = chances(round);
  if (open.length === 0 || !trick.led) return null;
  // The fullest hand is the least likely to lack a suit.
  const [seat] = open.map((it) => it.accused ?? 0).sort((a, b) => seats[b].cards - seats[a].cards);
  const values = { name: nameOf(seat), suit: suitName(trick.led, drinks) };
  const hasAccused = log.some((event) => event.kind === "accusation" && event.seat === you);
  // In the first trick a bluff has a price even when it is not caught, so few try one.
  const isLikely = trick.number > 1 && chanceOfNone(round, log, seats[seat].cards) < UNLIKELY;
  if (options.lesson ? !hasAccused : isLikely) {
    const text = gettext(
      "%(name)s played off suit, but may well hold %(suit)s. Tap BLUFFER!",
      values,
    );
    return { text, answer: { action: "accuse", seat } };
  }
  if (open.some(({ closing }) => closing)) {
    const text = gettext("%(name)s may really have no %(suit)s. Letting it go is safe.", values);
    return { text, answer: { action: "pass" } };
  }
  return {
    text: gettext(
      "Is %(name)s hiding %(suit)s? BLUFFER! wins a positive if so, a negative if not.",
      values,
    ),
  };
}

/**
 * That so many unseen cards hold none of the suit led.
 * @param {TrickRound} round @param {TrickEvent[]} log @param {number} cards
 */
function chanceOfNone({ hand, trick }, log, cards) {
  const seen = [...(hand ?? []), ...log.flatMap((it) => (it.kind === "play" ? [it.card] : []))];
  const unseen = IN_THE_DECK - seen.length;
  const wanted = IN_A_SUIT - seen.filter((card) => suitOf(card) === trick.led).length;
  let chance = 1;
  for (let drawn = 0; drawn < cards; drawn += 1) chance *= 1 - wanted / (unseen - drawn);
  return chance;
}
