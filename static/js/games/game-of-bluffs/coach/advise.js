// Advice for a first-timer, from her own hand and the open table. It knows nothing that she doesn't.

import { gettext } from "../../../lib/i18n.js";
import { pointsOf, suitOf } from "../deck.js";
import { cardName, suitName } from "../names.js";
import { promptOf } from "../pickers.js";
import { aboutAccusing } from "./accusing.js";
import { aboutChoice } from "./choices.js";
import { goal, nearTheEnd, wholeGoal } from "./goal.js";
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
  if (!life) return wholeGoal(round);
  const surprise = beatenByLowerNumber(round);
  if (surprise) return surprise;
  if (round.phase !== "trick") return goal(round);
  const values = { suit: suitName(life, drinks) };
  if (trick.number === 1) {
    return gettext("%(suit)s, the life suit, beats all others. Tap a seat for the rest.", values);
  }
  if (trick.number % 2 === 1) return nearTheEnd(round) || goal(round);
  const prize =
    options.next_hostess === "named"
      ? gettext("The trick’s winner names the next hostess, who gets a positive and leads.")
      : gettext(
          "A trick wins one positive and the next lead. Its card points are kept to break ties.",
        );
  return nearTheEnd(round) || prize;
}

/** Nothing, unless her card is losing to a lower number of its suit. @param {TrickRound} round */
function beatenByLowerNumber({ trick, you, drinks }) {
  const [best, own] = [trick.winning, you].map(
    (seat) => trick.plays.find((play) => play.seat === seat && !play.wild)?.card,
  );
  if (!best || !own || suitOf(best) !== suitOf(own)) return "";
  if (Number(best.split(":")[1]) >= Number(own.split(":")[1])) return "";
  const suit = suitName(suitOf(own), drinks);
  return gettext("%(best)s beats your %(own)s on card points: +%(more)s to +%(fewer)s.", {
    best: cardName(best, suit),
    own: cardName(own, suit),
    more: pointsOf(best),
    fewer: pointsOf(own),
  });
}
