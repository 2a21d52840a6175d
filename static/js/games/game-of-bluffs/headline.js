// One line on what the table is waiting for, for everyone who is not being asked.

import { gettext } from "../../lib/i18n.js";
import { isReopening } from "./goal.js";
import { namesOf } from "./names.js";
import { declaration } from "./narration.js";
import { verdict } from "./outcome.js";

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
      if (isReopening(round)) {
        return [
          gettext("The night goes on"),
          gettext("%(count)s are still standing.", { count: round.night?.standing.length ?? 0 }),
        ];
      }
      return round.options.first_hostess === "lots"
        ? [gettext("Drawing lots"), gettext("Who will be the first hostess?")]
        : [gettext("Glasses ready!"), gettext("A sip is plenty. The first to tap is the hostess.")];
    case "race":
      return round.hostess === null
        ? [gettext("Go!"), gettext("A sip is plenty. The first to tap is the hostess.")]
        : [gettext("%(name)s finished first!", { name }), gettext("The deal waits for everyone.")];
    case "trick":
      if (turn !== null) return [gettext("%(name)s’s turn", { name }), ""];
      return round.prompts.some(({ closing }) => closing)
        ? [
            gettext("Last chance to accuse"),
            gettext("Right wins you a positive, wrong a negative."),
          ]
        : [gettext("Will anyone accuse?"), ""];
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
      return [voteResult(round), gettext("%(name)s tells a joke.", { name })];
  }
  return [gettext("The round is over."), lost];
}

/** @param {TrickRound} round @param {NameOf} nameOf */
function waitingFor({ seats }, nameOf) {
  /** @param {string} what */
  const who = (what) =>
    namesOf(
      seats.flatMap(({ busy }, seat) => (busy === what ? [seat] : [])),
      nameOf,
    );
  if (who("tell")) return gettext("Listen to %(names)s", { names: who("tell") });
  if (who("name")) return gettext("%(name)s is naming the next hostess", { name: who("name") });
  return gettext("Choosing: %(names)s", { names: who("choice") });
}

/** @param {TrickRound} round */
export function voteResult({ question }) {
  /** @param {string} wanted */
  const count = (wanted) => question?.votes.filter(({ option }) => option === wanted).length ?? 0;
  return verdict({ convincing: question?.convincing === true, yes: count("yes"), no: count("no") });
}
