// What drinks, cards and ready-made questions are called.

import { gettext, isolate, ngettext } from "../../lib/i18n.js";

/** @import { Drinks, Proposal } from "./types.js" */

/** @type {Record<string, string>} */
const DRINKS = {
  beer: gettext("Beer"),
  brandy: gettext("Brandy"),
  gin: gettext("Gin"),
  whiskey: gettext("Whiskey"),
  rum: gettext("Rum"),
  tequila: gettext("Tequila"),
  "sweet-wine": gettext("Sweet wine"),
  vodka: gettext("Vodka"),
  wine: gettext("Wine"),
  cider: gettext("Cider"),
  chai: gettext("Chai"),
  cola: gettext("Cola"),
  lemonade: gettext("Lemonade"),
  mango: gettext("Aam panna"),
  coffee: gettext("Coffee"),
  coconut: gettext("Coconut water"),
  sharbat: gettext("Sharbat"),
  lassi: gettext("Lassi"),
  juice: gettext("Juice"),
  soda: gettext("Soda"),
  water: gettext("Water"),
};

/** @type {Record<string, string>} */
const SHAPES = {
  beer: gettext("circle"),
  brandy: gettext("moon"),
  gin: gettext("triangle"),
  whiskey: gettext("square"),
  rum: gettext("cross"),
  tequila: gettext("star"),
  "sweet-wine": gettext("heart"),
  vodka: gettext("diamond"),
};

/** @type {Record<string, string>} */
export const MEASURES = {
  1: gettext("Shot"),
  10: gettext("Mug"),
  3: gettext("Pint"),
  6: gettext("Half"),
  9: gettext("Glass"),
  5: gettext("Chupito"),
  7: gettext("Little glass"),
};

/** @type {Record<string, string>} */
export const SETS = { classic: gettext("Classic bar"), alcohol_free: gettext("Alcohol-free") };

/** The server knows only how many there are. Each is about the person who answers. */
export const SUGGESTIONS = [
  gettext("What is the silliest thing you have ever cried over?"),
  gettext("What do you pretend to like, just to be polite?"),
  gettext("What was your worst haircut, and why did you choose it?"),
  gettext("What is the strangest thing you eat when you are alone?"),
  gettext("Which song do you secretly know by heart?"),
  gettext("What is the worst excuse you have given for being late?"),
  gettext("What did you believe for far too long as a child?"),
  gettext("What is the most useless thing you have ever bought?"),
  gettext("What is your biggest kitchen disaster?"),
  gettext("Which small thing are you oddly afraid of?"),
  gettext("What is a talent of yours that nobody here knows about?"),
  gettext("When did you last get hopelessly lost?"),
];

/** @param {string | null} drink */
export function drinkName(drink) {
  return DRINKS[drink ?? ""] ?? "";
}

/**
 * A suit goes by its drink, and by its shape too if another suit has the same one.
 * @param {string} suit @param {Drinks} drinks
 */
export function suitName(suit, drinks) {
  const shared = Object.values(drinks).filter((each) => each === drinks[suit]).length > 1;
  return suitCalled(suit, drinks[suit], shared);
}

/**
 * A suit as it was called when an event happened.
 * @param {string} suit @param {string | null} drink @param {unknown} twin
 */
export function suitCalled(suit, drink, twin) {
  return drinkName(drink) + (twin ? ` (${SHAPES[suit]})` : "");
}

/** @param {number[]} seats @param {import("../../types.js").NameOf} nameOf */
export function namesOf(seats, nameOf) {
  return seats.map((seat) => isolate(nameOf(seat))).join(", ");
}

/** @param {string} card @param {string} suit What its suit is called. */
export function cardName(card, suit) {
  return card === "wild" ? gettext("Wild card") : `${suit}\u00a0${card.split(":")[1]}`;
}

/** @param {Proposal} proposal */
export function proposalName(proposal) {
  if ("set" in proposal) return gettext("All eight suits: %(set)s", { set: SETS[proposal.set] });
  return gettext("%(drink)s instead of %(was)s", {
    drink: drinkName(proposal.drink),
    was: suitCalled(proposal.suit, proposal.was, proposal.twin),
  });
}

/** @param {number} count @param {string} drink As it is called. */
export function servings(count, drink) {
  return ngettext("one serving of %(drink)s", "%(count)s servings of %(drink)s", count, { drink });
}
