// Advice for a first-timer, from her own hand and the open table. It knows nothing that she doesn't.

import { gettext } from "../../../lib/i18n.js";
import { suitName } from "../names.js";
import { promptOf } from "../pickers.js";
import { aboutAccusing } from "./accusing.js";
import { aboutChoice } from "./choices.js";
import { goal, nearTheEnd } from "./goal.js";
import { aboutTurn } from "./turn.js";

/** @import { NameOf } from "../../../types.js" */
/** @import { Answer, TrickEvent, TrickRound } from "../types.js" */
/** @typedef {{text: string, answer?: Answer}} Advice */

/** @param {TrickRound} round @param {TrickEvent[]} log @param {NameOf} nameOf @returns {Advice} */
export function advise(round, log, nameOf) {
  const doubt = aboutAccusing(round, log, nameOf);
  if (doubt?.answer) return doubt;
  const turn = promptOf(round, "card");
  if (turn) return aboutTurn(turn, round, log);
  return (round.prompt && aboutChoice(round.prompt, round)) ?? doubt ?? { text: watching(round) };
}

/** @param {TrickRound} round */
function watching(round) {
  const { life, trick, drinks, question, options } = round;
  if (question) {
    return gettext("The loser answers a question, and the others vote on whether it convinced.");
  }
  if (!life || round.phase !== "trick") return goal(round);
  const values = { suit: suitName(life, drinks) };
  if (trick.number === 1) {
    return gettext("%(suit)s is the life suit: it beats every other suit in every trick.", values);
  }
  if (trick.number % 2 === 1) return nearTheEnd(round) || goal(round);
  const prize =
    options.next_hostess === "named"
      ? gettext("The trick’s winner names the next hostess, who gets a positive and leads.")
      : gettext("The trick’s winner gets a positive, and leads next as the hostess.");
  return nearTheEnd(round) || prize;
}
