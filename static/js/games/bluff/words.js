// Everything that Bluff says.

import { gettext, ngettext } from "../../lib/i18n.js";
import { sentences } from "../../lib/meanings.js";
import { rankOf } from "./cards.js";
import { claimMeaning, verdictMeaning } from "./meanings.js";

/** @import { Bluff } from "./index.js" */

const COUNTS = [
  gettext("Ek"),
  gettext("Do"),
  gettext("Teen"),
  gettext("Chaar"),
  gettext("Paanch"),
  gettext("Chhe"),
  gettext("Saat"),
  gettext("Aath"),
];

/** @type {Record<string, string>} */
const TABLE_WORDS = {
  A: gettext("Ikka"),
  2: gettext("Dukki"),
  3: gettext("Tikki"),
  4: gettext("Chauka"),
  5: gettext("Panja"),
  6: gettext("Chhakka"),
  7: gettext("Satta"),
  8: gettext("Attha"),
  9: gettext("Nehla"),
  10: gettext("Dehla"),
  J: gettext("Ghulam"),
  Q: gettext("Begum"),
  K: gettext("Badshah"),
};

/** @type {Record<string, string>} Court cards keep their names, as in "Teen Badshah". */
const PLURALS = {
  A: gettext("Ikke"),
  2: gettext("Dukkiyan"),
  3: gettext("Tikkiyan"),
  4: gettext("Chauke"),
  5: gettext("Panje"),
  6: gettext("Chhakke"),
  7: gettext("Satte"),
  8: gettext("Atthe"),
  9: gettext("Nehle"),
  10: gettext("Dehle"),
};

/** @type {Record<string, string>} */
const LETTERS = { A: gettext("Ace"), J: gettext("Jack"), Q: gettext("Queen"), K: gettext("King") };

/** @param {string} rank */
export function rankName(rank) {
  return LETTERS[rank] ?? rank;
}

/** @param {number} count @param {string} rank */
export function claimWords(count, rank) {
  const word = (count > 1 && PLURALS[rank]) || TABLE_WORDS[rank];
  return `${COUNTS[count - 1] ?? count} ${word}`;
}

/** In the reader's own language. @param {number} count @param {string} rank */
export function plainClaim(count, rank) {
  return claimMeaning(count, rank) || claimWords(count, rank);
}

/** @param {boolean} lied */
export function verdict(lied) {
  return lied ? gettext("Pakda gaya!") : gettext("Sach tha!");
}

/** @param {import("./types.js").Showdown} event @param {import("../../types.js").NameOf} nameOf */
export function outcome({ lied, claimant, caller, pile }, nameOf) {
  const name = nameOf(lied ? claimant : caller);
  const takes = ngettext(
    "%(name)s takes %(count)s card.",
    "%(name)s takes %(count)s cards.",
    pile,
    {
      name,
    },
  );
  return sentences(verdictMeaning(lied), takes);
}

/** @type {Bluff["describe"]} */
export function describe(event, nameOf) {
  if (event.kind === "showdown") {
    const call = gettext("%(caller)s called Bluff on %(claimant)s. The cards: %(cards)s.", {
      caller: nameOf(event.caller),
      claimant: nameOf(event.claimant),
      cards: event.cards.map((card) => rankName(rankOf(card))).join(", "),
    });
    const text = sentences(call, verdict(event.lied), outcome(event, nameOf));
    return { text, seat: event.caller, notable: true, onTable: true };
  }
  if (event.kind === "discard") {
    const text = ngettext(
      "Everyone passed. %(count)s card is thrown away.",
      "Everyone passed. %(count)s cards are thrown away.",
      event.count,
    );
    return { text };
  }
  const { seat, timed_out: late } = event;
  const name = nameOf(seat);
  if (event.kind === "play") {
    const { count, rank } = event;
    const meaning = claimMeaning(count, rank);
    const claim = sentences(claimWords(count, rank), meaning && `(${meaning})`);
    const text = late
      ? gettext("%(name)s ran out of time: %(claim)s", { name, claim })
      : gettext("%(name)s says %(claim)s", { name, claim });
    return { text, seat, onTable: !late };
  }
  if (event.kind === "leave") return { text: gettext("%(name)s left the round.", { name }), seat };
  const text = late
    ? gettext("%(name)s ran out of time and passed.", { name })
    : gettext("%(name)s passed.", { name });
  return { text, seat };
}

/** @type {Bluff["seatNote"]} */
export function seatNote({ claim }, seat) {
  return claim?.passed.includes(seat) ? gettext("Pass") : "";
}

/** @type {Bluff["turnHint"]} */
export function turnHint({ prompt }) {
  if (!prompt) return "";
  const { actions, ranks } = prompt;
  if (!ranks) {
    return actions.includes("pass")
      ? gettext("Last cards! Call Bluff or pass.")
      : gettext("You can call Bluff.");
  }
  if (ranks.length > 1) return gettext("Start the pile with any rank.");
  const values = { rank: rankName(ranks[0]) };
  if (!actions.includes("pass")) {
    return actions.includes("call")
      ? gettext("Claim %(rank)s or call Bluff.", values)
      : gettext("Claim %(rank)s.", values);
  }
  return actions.includes("call")
    ? gettext("Claim %(rank)s, pass or call Bluff.", values)
    : gettext("Claim %(rank)s or pass.", values);
}

/** @type {Bluff["scorePart"]} */
export function scorePart(key) {
  /** @type {Record<string, string>} */
  const reasons = {
    went_out: gettext("Went out"),
    stand_in_went_out: gettext("A bot went out for them"),
    fewest_cards: gettext("Fewest cards"),
    second_fewest: gettext("Second fewest"),
    right_calls: gettext("Right calls"),
  };
  return reasons[key] ?? key;
}
