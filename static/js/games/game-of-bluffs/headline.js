// One line on what the table is waiting for, for everyone who is not being asked.

import { gettext } from "../../lib/i18n.js";
import { declaration, verdict } from "./narration.js";

/** @import { NameOf } from "../../types.js" */
/** @import { TrickRound } from "./types.js" */

/** @param {TrickRound} round @param {NameOf} nameOf @returns {[title: string, detail: string]} */
export function headline(round, nameOf) {
  const { question, turn } = round;
  const name = nameOf(turn ?? question?.loser ?? round.hostess ?? 0);
  const loser = question ? nameOf(question.loser) : "";
  const lost = question ? gettext("%(name)s loses!", { name: loser }) : "";
  const promised = question?.declared ? declaration(question.declared, loser) : "";
  switch (round.phase) {
    case "age":
      return [
        gettext("Filling the glasses"),
        gettext("A sip counts as a drink, and so does water."),
      ];
    case "countdown":
      return round.options.first_hostess === "lots"
        ? [gettext("Drawing lots"), gettext("Who will be the first hostess?")]
        : [gettext("Glasses ready!"), gettext("A sip is plenty. The first to tap is the hostess.")];
    case "race":
      return round.hostess === null
        ? [gettext("Go!"), gettext("A sip is plenty. The first to tap is the hostess.")]
        : [gettext("%(name)s finished first!", { name }), gettext("The deal waits for everyone.")];
    case "trick":
      return turn === null
        ? [
            gettext("Last chance to accuse"),
            gettext("Right wins you a positive, wrong a negative."),
          ]
        : [gettext("%(name)s’s turn", { name }), ""];
    case "choices":
      return [waitingFor(round, nameOf), ""];
    case "ask":
      return [lost, gettext("%(name)s asks the question.", { name })];
    case "declare":
      return [gettext("Truth or lie?"), gettext("%(name)s decides how to answer.", { name })];
    case "answer":
      return [gettext("%(name)s answers", { name }), promised];
    case "vote":
      return [gettext("Was the answer convincing?"), promised];
    case "joke":
      return [verdict(question?.convincing === true), gettext("%(name)s tells a joke.", { name })];
  }
  return [gettext("The round is over."), lost];
}

/** @param {TrickRound} round @param {NameOf} nameOf */
function waitingFor({ seats }, nameOf) {
  /** @param {string} what */
  const who = (what) => seats.flatMap(({ busy }, seat) => (busy === what ? [nameOf(seat)] : []));
  return who("tell").length > 0
    ? gettext("Listen to %(names)s", { names: who("tell").join(", ") })
    : gettext("Choosing: %(names)s", { names: who("choice").join(", ") });
}
