import { gettext } from "../lib/i18n.js";
import { inEnglish } from "../lib/meanings.js";

/** @typedef {NonNullable<import("../messages.js").ChatLine["phrase"]>} Phrase */

/** @type {Record<Phrase, string>} Sent by key, so that each reader sees their own language. */
export const PHRASES = {
  two_minutes: gettext("Two minutes!"),
  ready: gettext("I’m ready."),
  your_turn: gettext("It’s your turn!"),
  cannot_hear: gettext("I can’t hear you."),
  well_played: gettext("Well played!"),
  one_more: gettext("One more round?"),
  last_one: gettext("Last one for me."),
  good_night: gettext("Good night!"),
};

/** @type {Record<import("../messages.js").Reaction["reaction"], string>} */
export const REACTIONS = {
  really: `🤨 ${gettext("Sach mein?")}${inEnglish(" (Really?)")}`,
  liar: `🤥 ${gettext("Jhootha!")}${inEnglish(" (Liar!)")}`,
  bravo: `👏 ${gettext("Wah wah!")}${inEnglish(" (Bravo!)")}`,
  hurry: `⏳ ${gettext("Jaldi karo!")}${inEnglish(" (Hurry up!)")}`,
  laugh: `😂 ${gettext("Ha ha!")}`,
  oh_no: `🙈 ${gettext("Arre yaar!")}${inEnglish(" (Oh no!)")}`,
};
