import { gettext } from "../../lib/i18n.js";
import { cardFace, rankOf } from "./cards.js";
import { claimMeaning } from "./meanings.js";
import { claimWords, outcome, verdict } from "./words.js";

const [BIG_PILE, HUGE_PILE] = [10, 20];

/** @type {import("./index.js").Bluff["showdown"]} */
export function showdown(event, nameOf, before) {
  if (event.kind !== "showdown") return null;
  const { caller, claimant, lied, pile, rank } = event;
  const cards = event.cards.map((it) => ({ face: cardFace(it), isFalse: rankOf(it) !== rank }));
  const meaning = claimMeaning(cards.length, rank);
  const isHigh = pile >= HUGE_PILE || before?.seats[claimant].cards === 0;
  return {
    caller,
    accused: claimant,
    stakes: isHigh ? "high" : pile >= BIG_PILE ? "raised" : "low",
    shout: gettext("Bluff!"),
    call: gettext("%(name)s calls Bluff!", { name: nameOf(caller) }),
    claim: gettext("%(name)s said %(claim)s", {
      name: nameOf(claimant),
      claim: claimWords(cards.length, rank) + (meaning && ` (${meaning})`),
    }),
    // True cards first, for the suspense.
    cards: cards.sort((a, b) => Number(a.isFalse) - Number(b.isFalse)),
    lied,
    verdict: verdict(lied),
    outcome: outcome(event, nameOf),
    gain: lied && !event.stand_in ? "+2" : "",
  };
}
