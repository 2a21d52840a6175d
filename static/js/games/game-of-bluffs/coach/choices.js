// What to answer when the game asks for something other than a card. It never advises a drink.

import { gettext } from "../../../lib/i18n.js";
import { runningOutLoses, wholeGoal } from "./goal.js";

/** @import { Prompt, TrickRound } from "../types.js" */
/** @import { Advice } from "./advise.js" */

const DONE = { action: "done" };

/** @param {Prompt} prompt @param {TrickRound} round @returns {Advice | null} */
export function aboutChoice(prompt, round) {
  const isAlone = round.seats.every(({ bot }, seat) => bot || seat === round.you);
  switch (prompt.kind) {
    case "race": {
      const how = isAlone
        ? gettext("The drinks are pretend here: just tap Done.")
        : gettext("Tap Done first to be the hostess, who leads.");
      return { text: `${wholeGoal(round)} ${how}`, answer: DONE };
    }
    case "name":
      return {
        text: gettext("Whoever you name gets the positive and leads next. You may name yourself."),
        answer: { action: "name", seat: round.you ?? 0 },
      };
    case "reward":
      return reward(prompt, round);
    case "caught":
    case "wrong":
      return choosing(
        "draw",
        runningOutLoses(round)
          ? gettext("Draw: it is hardly a forfeit, because more cards keep you from running out.")
          : gettext("Drawing spares you the drinks, and gives you more cards to choose from."),
      );
    case "negative":
    case "reconsider":
      return choosing(
        "tell",
        gettext("A kept negative helps everyone else. Telling the table something clears it."),
      );
    case "tell":
    case "answer":
    case "joke": {
      const text = isAlone
        ? gettext("With friends you would say it aloud, or type it. Bots cannot hear, so tap Done.")
        : gettext("Say it aloud or type it, then tap Done.");
      return { text, answer: DONE };
    }
    case "ask":
      return {
        text: gettext("Ask the loser anything about themselves, aloud or by typing."),
        answer: { action: "ask" },
      };
    case "declare":
      return { text: gettext("Either will do. What counts is whether the others are convinced.") };
    case "vote":
      if (isAlone) {
        const text = gettext("Bots cannot talk. Say it answered “The cat did it.” Convinced?");
        return { text, answer: { action: "vote", option: "yes" } };
      }
      return { text: gettext("Vote on how well it was told, and not on whether it was true.") };
  }
  return null;
}

/** @param {Prompt} prompt @param {TrickRound} round */
function reward({ choices, other }, round) {
  const { seats, you } = round;
  const canDraw = choices.some(({ option }) => option === "draw") && seats[other ?? 0].cards > 0;
  const fewest = Math.min(...seats.flatMap(({ cards }) => (cards > 0 ? [cards] : [])));
  if (canDraw && runningOutLoses(round) && seats[you ?? 0].cards <= fewest) {
    return choosing("draw", gettext("Running out of cards loses, so spend it to draw a card."));
  }
  return choosing("keep", gettext("Keep it: each positive is a point, unless you lose the round."));
}

/** @param {string} option @param {string} text @returns {Advice} */
function choosing(option, text) {
  return { text, answer: { action: "choose", option } };
}
