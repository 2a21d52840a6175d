// An accusation. No card of the hand is ever shown: what turns over is the suit that was led.

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { cardFace, emblem } from "./deck.js";
import { suitName } from "./names.js";

/** @type {import("./index.js").GameOfBluffs["showdown"]} */
export function showdown(event, nameOf, before) {
  if (event.kind !== "accusation" || !before?.trick.led) return null;
  const { seat, accused, bluff, card } = event;
  const { trick, drinks, seats } = before;
  const led = trick.led ?? "";
  const answer = el("b", {}, bluff ? gettext("Yes") : gettext("No"));
  return {
    caller: seat,
    accused,
    stakes: seats[accused].cards === 0 ? "high" : "raised",
    shout: gettext("BLUFFER!"),
    call: gettext("%(name)s accuses!", { name: nameOf(seat) }),
    claim: gettext("Did %(name)s have %(suit)s?", {
      name: nameOf(accused),
      suit: suitName(led, drinks),
    }),
    shown: cardFace(card, drinks),
    cards: [
      { face: el("div", { class: "gob-card gob-held" }, emblem(led), answer), isFalse: false },
    ],
    lied: bluff,
    verdict: bluff ? gettext("Caught!") : gettext("Honest!"),
    outcome: "",
    gain: bluff && !event.stand_in ? "+1" : "",
  };
}
