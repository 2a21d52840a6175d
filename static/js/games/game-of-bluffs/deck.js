// The deck, drawn on a 60 by 84 grid: a shape and a colour for each suit, a glass for each measure.

import { svg } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { cardName, drinkName, MEASURES, suitName } from "./names.js";

/** @import { Drinks } from "./types.js" */

/** @type {Record<string, string>} Each about 20 across, centred on the origin. */
const EMBLEMS = {
  beer: "M0-9a9 9 0 1 0 .01 0z",
  brandy: "M3-9.5A10 10 0 1 0 9.5 4 8.2 8.2 0 0 1 3-9.5z",
  gin: "M-10.5-8h21L0 10z",
  whiskey: "M-8-8H8V8H-8z",
  rum: "M-3.2-10h6.4v6.8H10v6.4H3.2V10h-6.4V3.2H-10v-6.4h6.8z",
  tequila: "M0-10.5l3 7 7.5.7-5.7 5 1.7 7.5L0 5.8l-6.5 3.9 1.7-7.5-5.7-5 7.5-.7z",
  "sweet-wine": "M0 10C-4 4-10 1-10-4a5.1 5.1 0 0 1 10-1.5A5.1 5.1 0 0 1 10-4C10 1 4 4 0 10z",
  vodka: "M0-11l8 11-8 11-8-11z",
};

/** @type {Record<string, [points: number, glass: string, drink: string]>} Standing on the origin. */
const NUMBERS = {
  1: [11, "M-8-19H8L6 0H-6zM-6.4-4H6.4", "M-7.5-15h15L6.4-4H-6.4z"],
  10: [10, "M-10-25H6V0h-16zM6-20h5v13H6", "M-10-20H6V0h-16z"],
  3: [9, "M-9-28H9L6 0H-6z", "M-8.5-23h17L6 0H-6z"],
  6: [6, "M-8-26H8L6 0H-6z", "M-7-13H7L6 0H-6z"],
  9: [3, "M-7-28H7Q11-12 0-11-11-12-7-28zM0-11V0M-6 0H6", "M-8-21H8Q8-12 0-11-8-12-8-21z"],
  5: [2, "M-4-21h8V0h-8z", "M-4-16h8V0h-8z"],
  7: [1, "M-6-17H6Q6-7 0-7T-6-17zM0-7V0M-4 0h8", "M-5.6-13H5.6Q4-7 0-7T-5.6-13z"],
  2: [0, "M-8-12H8L6 0H-6z", ""],
};

/** @param {string} card */
export function suitOf(card) {
  return card.split(":")[0];
}

/** @param {string} card */
export function pointsOf(card) {
  return NUMBERS[card.split(":")[1]]?.[0] ?? 0;
}

/** @param {string} suit */
export function emblem(suit) {
  const attributes = { viewBox: "-13 -13 26 26", "aria-hidden": "true", "data-suit": suit };
  return svg("svg", { class: "gob-emblem", ...attributes }, svg("path", { d: EMBLEMS[suit] }));
}

/** @param {string} card @param {Drinks} drinks */
export function cardFace(card, drinks) {
  const attributes = { viewBox: "0 0 60 84", "aria-hidden": "true", "data-suit": suitOf(card) };
  const parts = card === "wild" ? wildParts() : suitedParts(card, drinks);
  return svg("svg", { class: "gob-card", ...attributes }, ...parts);
}

/** Everything on a card's face, in words. @param {string} card @param {Drinks} drinks */
export function cardLabel(card, drinks) {
  if (card === "wild") return cardName(card, "");
  const [suit, number] = card.split(":");
  const worth = ngettext("%(count)s card point", "%(count)s card points", NUMBERS[number][0]);
  const facts = [cardName(card, suitName(suit, drinks)), MEASURES[number], worth];
  return facts.filter(Boolean).join(", ");
}

/** @param {string} card @param {Drinks} drinks */
function suitedParts(card, drinks) {
  const [suit, number] = card.split(":");
  const [points, glass, drink] = NUMBERS[number];
  const placement = "translate(16 56) scale(.95)";
  return [
    svg("text", { class: "index", x: 4, y: 23 }, number),
    svg("path", { d: EMBLEMS[suit], transform: "translate(46 14.5) scale(1.05)" }),
    svg("path", { class: "drink", d: drink, transform: placement }),
    svg("path", { class: "glass", d: glass, transform: placement }),
    svg("rect", { class: "coin", x: 30, y: 35, width: 27, height: 17, rx: 8.5 }),
    svg("text", { class: "worth", x: 43.5, y: 48 }, `+${points}`),
    caption(MEASURES[number] ?? "", 67, "measure"),
    svg("path", { d: "M0 71h60v7a6 6 0 0 1-6 6H6a6 6 0 0 1-6-6z" }),
    caption(drinkName(drinks[suit]), 81, "suit"),
  ];
}

function wildParts() {
  const ring = Object.entries(EMBLEMS).map(([suit, d], place) => {
    const turn = place * 45;
    const transform = `translate(30 34) rotate(${turn}) translate(0 -20) rotate(${-turn}) scale(.55)`;
    return svg("path", { d, transform, "data-suit": suit });
  });
  const spark = "M30 22q1 11 12 12-11 1-12 12-1-11-12-12 11-1 12-12z";
  return [...ring, svg("path", { d: spark }), caption(gettext("Wild card"), 74, "measure")];
}

/** @param {string} text @param {number} y @param {string} kind */
function caption(text, y, kind) {
  const squeezed = text.length > 9 && { textLength: 54, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { class: kind, x: 30, y, ...squeezed }, text);
}
