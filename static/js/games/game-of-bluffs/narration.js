// The public log, in sentences.

import { gettext, ngettext } from "../../lib/i18n.js";
import { whyDrawn } from "./draws.js";
import {
  cardName,
  drinkName,
  namesOf,
  proposalName,
  SUGGESTIONS,
  servings,
  suitCalled,
} from "./names.js";
import { jokeFrom, lossInFull, verdict } from "./outcome.js";

/** @import { NameOf } from "../../types.js" */
/** @import { TrickEvent } from "./types.js" */

const NOTABLE = [
  "deal",
  "life",
  "advantage",
  "accusation",
  "trick",
  "named",
  "loser",
  "verdict",
  "swap",
];

/** @type {import("./index.js").GameOfBluffs["describe"]} */
export function describe(event, nameOf, log = []) {
  const late = event.timed_out && ["play", "choice", "named", "declaration"].includes(event.kind);
  const why = late ? gettext("Time ran out.") : event.kind === "draw" && whyDrawn(event, log);
  const text = (why ? `${why} ` : "") + sentence(event, nameOf);
  const line = { text, seat: event.seat, notable: NOTABLE.includes(event.kind) };
  // The goal's line tells of a loser who is to be asked.
  if (event.kind === "loser") return { ...line, onTable: !event.bot };
  return line;
}

/** @param {TrickEvent} event @param {NameOf} nameOf @returns {string} */
export function sentence(event, nameOf) {
  const name = event.seat === undefined ? "" : nameOf(event.seat);
  const drink = "drink" in event ? drinkName(event.drink) : "";
  const card =
    "card" in event
      ? cardName(event.card, suitCalled(event.card.split(":")[0], event.drink, event.twin))
      : "";
  const giver = "giver" in event ? nameOf(event.giver) : "";
  const values = { name, drink, card, giver };
  switch (event.kind) {
    case "age":
      return gettext("%(name)s is ready.", values);
    case "water":
      return event.on
        ? gettext("%(name)s is on water.", values)
        : gettext("%(name)s is back on the table’s drinks.", values);
    case "race":
      return gettext("Go! The first to tap Done is the hostess.");
    case "done":
      return event.first
        ? gettext("%(name)s finished first!", values)
        : gettext("%(name)s is done.", values);
    case "deal":
      if (event.carried) return gettext("The night goes on, and %(name)s leads.", values);
      return event.by_lot
        ? gettext("The lot falls on %(name)s, who is the first hostess.", values)
        : gettext("The cards are dealt. %(name)s is the first hostess.", values);
    case "play":
      return event.accusable
        ? gettext("%(name)s played %(card)s, off suit.", values)
        : gettext("%(name)s played %(card)s.", values);
    case "advantage":
      if (event.drink) return gettext("Wild! %(name)s named %(drink)s for everyone.", values);
      return event.advantage === "no_drinks"
        ? gettext("Wild! No more drinks for %(name)s.", values)
        : gettext("Wild! No more negatives for %(name)s.", values);
    case "life":
      return gettext("%(drink)s is the life suit, and beats all the others.", {
        drink: suitCalled(event.suit, event.drink, event.twin),
      });
    case "title":
      return event.given_up
        ? gettext("%(giver)s gave up the title. It goes to %(name)s, with a positive.", values)
        : gettext("%(name)s is the hostess now.", values);
    case "named":
      return event.giver === event.seat
        ? gettext("%(name)s keeps the title, and the positive.", values)
        : gettext("%(giver)s named %(name)s, who gets the title and the positive.", values);
    case "drinks":
      return serving(event, nameOf);
    case "accusation":
      return accusation(event.bluff, { name, card, accused: nameOf(event.accused) });
    case "trick":
      return gettext("Trick to %(name)s: %(card)s, %(points)s.", {
        ...values,
        points: ngettext("%(count)s card point", "%(count)s card points", event.points),
      });
    case "choice":
      return choice(event, name);
    case "spoke":
      return gettext("%(name)s has spoken.", values);
    case "draw":
      return gettext("%(name)s drew a card from %(giver)s.", values);
    case "negatives":
      return ngettext(
        "%(name)s kept %(count)s negative, so everyone else gets a positive.",
        "%(name)s kept %(count)s negatives, so everyone else gets as many positives.",
        event.count,
        values,
      );
    case "loser":
      return lossInFull(event, nameOf).join(" ");
    case "question":
      return event.suggestion === null
        ? gettext("%(name)s asked the question.", values)
        : `${name}: ${SUGGESTIONS[event.suggestion]}`;
    case "declaration":
      return declaration(event.option, name);
    case "vote":
    case "swap_vote":
      return `${name}: ${VOTES[event.kind][event.option] ?? gettext("No vote")}`;
    case "verdict":
      return `${verdict(event)} · ${jokeFrom(name, event.bot)}`;
    case "proposal":
      return gettext("%(name)s proposes: %(change)s.", { name, change: proposalName(event) });
    case "swap":
      return event.passed
        ? gettext("Agreed: %(change)s.", { change: proposalName(event) })
        : gettext("Not everyone agreed, so the drinks stay as they are.");
    case "leave":
      if (event.skips === "joke") return gettext("%(name)s sat down, so there is no joke.", values);
      if (event.skips) return gettext("%(name)s sat down, so the question is dropped.", values);
      return gettext("%(name)s sat down.", values);
  }
}

/** @type {Record<string, Record<string, string>>} */
export const VOTES = {
  vote: { yes: gettext("Convincing"), no: gettext("Not convincing") },
  swap_vote: { yes: gettext("Agree"), no: gettext("Keep as is") },
};

/** @param {string} option @param {string} name */
export function declaration(option, name) {
  return option === "truth"
    ? gettext("%(name)s promises the truth.", { name })
    : gettext("%(name)s promises a lie.", { name });
}

/** @param {boolean} bluff @param {Record<string, string>} values */
function accusation(bluff, values) {
  const shout = gettext("%(name)s shouted BLUFFER! at %(accused)s (%(card)s).", values);
  return `${bluff ? gettext("Caught!") : gettext("Honest!")} ${shout}`;
}

/** @param {TrickEvent & {kind: "drinks"}} event @param {NameOf} nameOf */
function serving({ why, counts, water = [], limited = [], ...event }, nameOf) {
  const drink = drinkName(event.drink);
  const served = counts.flatMap((count, seat) => (count ? [seat] : []));
  const onWater = served.filter((seat) => water.includes(seat));
  const others = served.filter((seat) => !water.includes(seat));
  /** @param {string} what @param {number[]} seats */
  const shares = (what, seats) =>
    [...new Set(seats.map((seat) => counts[seat]))].map((count) => {
      const alike = seats.filter((seat) => counts[seat] === count);
      return ngettext(
        "%(names)s drinks %(glasses)s.",
        "%(names)s drink %(glasses)s.",
        alike.length,
        {
          names: namesOf(alike, nameOf),
          glasses: servings(count, what),
        },
      );
    });
  const glasses =
    others.length > 0 && counts.every((count) => count === 1)
      ? [
          gettext("One drink each: %(drink)s.", { drink }),
          onWater.length > 0 &&
            gettext("Water for %(names)s.", { names: namesOf(onWater, nameOf) }),
        ]
      : [...shares(drink, others), ...shares(drinkName("water"), onWater)];
  return [
    why === "verdict" && gettext("Drinks for the vote."),
    why === "owed" && gettext("The last drinks owed."),
    ...glasses,
    limited.length > 0 &&
      gettext("The limit spares %(names)s the rest.", { names: namesOf(limited, nameOf) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Older records lack `poured`. @param {TrickEvent & {kind: "choice"}} event @param {string} name */
function choice({ about, option, drinks: owes, poured: drinks = owes }, name) {
  const values = { name };
  if (option === "draw") return gettext("%(name)s chose to draw.", values);
  if (option === "skip") return gettext("%(name)s spent a positive to skip a drink.", values);
  if (option === "double") return gettext("%(name)s doubled everyone else’s next drink.", values);
  if (option === "tell") return gettext("%(name)s chose to talk a negative away.", values);
  if (about === "reward") return gettext("%(name)s kept the positive.", values);
  const owed = drinks
    ? ngettext("%(name)s owes %(count)s drink.", "%(name)s owes %(count)s drinks.", drinks, values)
    : gettext("%(name)s gets no extra drink.", values);
  if (about === "caught" || about === "wrong") return owed;
  if (option === "drink") return `${owed} ${gettext("That clears a negative.")}`;
  return `${gettext("%(name)s kept a negative.", values)} ${drinks ? owed : ""}`.trim();
}
