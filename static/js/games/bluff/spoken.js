// Bluff's public log, for the ear. It names no card: those turned over go into somebody's hand.

/** @import { Spoken, Words } from "../../aloud/types.js" */

/** @type {Spoken<import("./types.js").BluffEvent>} */
export function spoken(event, nameOf, words) {
  const { gettext, ngettext } = words;
  switch (event.kind) {
    case "play":
      return gettext("%(name)s says %(claim)s.", {
        name: nameOf(event.seat),
        claim: claim(event.count, event.rank, words),
      });
    case "pass":
      return gettext("%(name)s passed.", { name: nameOf(event.seat) });
    case "leave":
      return gettext("%(name)s left the round.", { name: nameOf(event.seat) });
    case "discard":
      return gettext("Everyone passed.");
    case "showdown": {
      const [caller, claimant] = [nameOf(event.caller), nameOf(event.claimant)];
      return [
        gettext("%(caller)s called Bluff on %(claimant)s.", { caller, claimant }),
        event.lied ? gettext("It was a lie!") : gettext("It was true!"),
        ngettext("%(name)s takes %(count)s card.", "%(name)s takes %(count)s cards.", event.pile, {
          name: event.lied ? claimant : caller,
        }),
      ].join(" ");
    }
  }
}

/** In words, because "2 × 7" is read as a sum. @param {number} n @param {string} rank @param {Words} words */
function claim(n, rank, { ngettext }) {
  /** @type {Record<string, string>} */
  const claims = {
    A: ngettext("one ace", "%(count)s aces", n),
    2: ngettext("one two", "%(count)s twos", n),
    3: ngettext("one three", "%(count)s threes", n),
    4: ngettext("one four", "%(count)s fours", n),
    5: ngettext("one five", "%(count)s fives", n),
    6: ngettext("one six", "%(count)s sixes", n),
    7: ngettext("one seven", "%(count)s sevens", n),
    8: ngettext("one eight", "%(count)s eights", n),
    9: ngettext("one nine", "%(count)s nines", n),
    10: ngettext("one ten", "%(count)s tens", n),
    J: ngettext("one jack", "%(count)s jacks", n),
    Q: ngettext("one queen", "%(count)s queens", n),
    K: ngettext("one king", "%(count)s kings", n),
  };
  return claims[rank];
}
