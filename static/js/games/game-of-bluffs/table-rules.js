// The host's options, each with what it means, and the line that names them before a deal.

import { gettext } from "../../lib/i18n.js";
import { drinkName, SETS } from "./names.js";

/** @import { GameOfBluffs } from "./index.js" */

/** @type {GameOfBluffs["presets"]} */
export const presets = {
  quick_deal: { label: gettext("Quick deal"), detail: gettext("One deal at a time.") },
  traditional: {
    label: gettext("Traditional"),
    detail: gettext("A whole night, by the old rules."),
  },
};

/** @type {GameOfBluffs["options"]} */
export const options = {
  drinks: {
    label: gettext("Drinks"),
    choices: SETS,
    meanings: {
      classic: gettext("Eight drinks with alcohol. Anyone may have water instead."),
      alcohol_free: gettext("Eight soft drinks. The game is the same."),
    },
    voted: (drinks) => [...new Set(/** @type {string[]} */ (drinks))].map(drinkName).join(", "),
  },
  most_drinks: {
    label: gettext("Most drinks at once"),
    choices: { 1: "1", 3: "3", unlimited: gettext("No limit") },
    meanings: {
      1: gettext("Anything over the limit is dropped, and not owed."),
      3: gettext("Anything over the limit is dropped, and not owed."),
      unlimited: gettext("Everything owed is served at once, which can be a lot."),
    },
  },
  style: {
    label: gettext("Style"),
    choices: { confessions: gettext("Confessions"), tall_tales: gettext("Tall tales") },
    meanings: {
      confessions: gettext("You tell truths, always about yourself."),
      tall_tales: gettext("You tell only lies and jokes."),
    },
  },
  first_hostess: {
    label: gettext("First hostess"),
    choices: { race: gettext("A race"), lots: gettext("Drawing lots") },
    meanings: {
      race: gettext("The first to take a sip and tap Done leads."),
      lots: gettext("Chance picks who leads."),
    },
  },
  length: {
    label: gettext("Length"),
    makesNight: true,
    choices: { deal: gettext("One deal"), night: gettext("A whole night") },
    meanings: {
      deal: gettext("Each deal stands alone."),
      night: gettext(
        "Deals go on until fewer than three people are standing. Sitting down is for the night.",
      ),
    },
  },
  next_hostess: {
    label: gettext("Next hostess"),
    choices: { winner: gettext("The winner"), named: gettext("Named by the winner") },
    meanings: {
      winner: gettext("Whoever takes a trick gets the positive, and leads."),
      named: gettext("Whoever takes a trick names who gets the positive and leads."),
    },
  },
  life_suit_lead: {
    label: gettext("When the life suit is led"),
    choices: { enforced: gettext("You must follow"), bluffable: gettext("You may bluff") },
    meanings: {
      enforced: gettext("Whoever holds the life suit has to play it."),
      bluffable: gettext("Any card may be played, and an off-suit one can be accused."),
    },
  },
  trick: {
    label: gettext("What takes a trick"),
    choices: { suit_first: gettext("The best suit"), points_first: gettext("The most points") },
    meanings: {
      suit_first: gettext("The life suit, then the suit led and on round the ring."),
      points_first: gettext("The life suit, then the card with the most points, of any suit."),
    },
  },
  losing: {
    label: gettext("Who loses"),
    choices: {
      by_size: gettext("By table size"),
      first_out: gettext("First out"),
      fewest_positives: gettext("Fewest positives"),
      both: gettext("Both ways"),
    },
    meanings: {
      by_size: gettext(
        "Up to five players, whoever runs out of cards. With more, the fewest positives.",
      ),
      first_out: gettext("Whoever runs out of cards loses."),
      fewest_positives: gettext("When any hand is empty, whoever has the fewest positives loses."),
      both: gettext(
        "Whoever runs out of cards loses, and so does whoever has the fewest positives.",
      ),
    },
  },
};

/** The lobby's "Rules in force" has the rest. @type {GameOfBluffs["terms"]} */
export function terms(chosen, voted = {}, preset = "") {
  /** @param {string} key */
  const name = (key) => options[key].choices?.[String(chosen[key])];
  const own = chosen.length === "night" ? name("length") : gettext("Own table rules");
  const drinks = voted.drinks ? options.drinks.voted?.(voted.drinks) : name("drinks");
  return [drinks, name("style"), presets[preset]?.label ?? own].join(" · ");
}
