// Each prompt as a question, and each answer as a plain sentence with its consequence.

import { gettext } from "../../lib/i18n.js";
import { dangers } from "./advice.js";
import { isLastTrick, owed, roomForOwed, servingLimit } from "./care.js";
import { voteResult } from "./headline.js";
import { declaration, VOTES } from "./narration.js";

/** @import { NameOf } from "../../types.js" */
/** @import { Choice, Decision, Prompt, TrickRound } from "./types.js" */
/** @typedef {[label: string, detail?: string]} Words */
/** @typedef {{title: string, detail?: string, answers: Record<string, Words>}} Wording */

/** The kinds of prompt that are answered by talking. */
const SPOKEN = ["tell", "ask", "answer", "joke"];

/** @type {Record<string, string>} Why a positive would be spent for nothing. */
const USELESS = {
  hand_empty: gettext("Likely wasted: a hand is empty, which ends the round."),
  no_drinks: gettext("Wasted: it would change nobody’s drink."),
  no_cards: gettext("Wasted: that hand is empty."),
};

/** By the number of drinks. */
const DRINKING = [
  gettext("No extra drink"),
  gettext("Have one drink"),
  gettext("Have two drinks"),
  gettext("Have three drinks"),
];
const KEEPING = [
  gettext("Keep the negative"),
  gettext("Have one drink and keep it"),
  gettext("Have two drinks and keep it"),
];

/**
 * Null for a prompt that has controls of its own, such as a card.
 * @param {Prompt} prompt @param {TrickRound} round @param {NameOf} nameOf
 * @returns {Decision | null}
 */
export function decision(prompt, round, nameOf) {
  const words = wording(prompt, round, nameOf);
  if (!words) return null;
  const typing = SPOKEN.includes(prompt.kind);
  /** @type {Choice[]} */
  const choices = prompt.choices.flatMap((answer) => {
    const [label, detail] = words.answers[answer.option ?? answer.seat ?? answer.action] ?? [];
    if (!label || "suggestion" in answer) return [];
    const finishes = answer.action === "done" || answer.action === "ask";
    const wasted = prompt.useless?.[answer.option ?? ""] ? "wasted" : undefined;
    return [{ label, detail, answer, tone: finishes ? "primary" : wasted }];
  });
  const { title, detail } = words;
  return {
    key: prompt.id,
    prompt: prompt.id,
    title,
    detail,
    choices,
    typing,
    paired: prompt.kind === "name",
  };
}

/** @param {Prompt} prompt @param {TrickRound} round @param {NameOf} nameOf @returns {Wording | null} */
export function wording(prompt, round, nameOf) {
  const tall = round.options.style === "tall_tales";
  const name = nameOf(prompt.other ?? round.question?.loser ?? 0);
  const ownBusiness = gettext("About yourself, never about somebody else.");
  const done = { done: /** @type {Words} */ ([gettext("Done")]) };
  switch (prompt.kind) {
    case "age":
      return {
        title: gettext("Some of these drinks are alcoholic"),
        detail: gettext("The game is just the same on water."),
        answers: {
          confirm_age: [gettext("I am of legal drinking age")],
          water: [gettext("I will have water")],
        },
      };
    case "race":
      return {
        title: gettext("Drink, then tap Done"),
        detail: gettext("A sip is plenty."),
        answers: { ...done, pass: [gettext("Stay out of the race")] },
      };
    case "caught":
      return {
        title: gettext("You were caught. Pick your forfeit."),
        detail: poured(1, round) < 1 ? servingLimit(round) : "",
        answers: {
          drink: forfeit(1, round),
          draw: [gettext("Draw a card from %(name)s", { name }), whatADrawDoes(prompt, round)],
        },
      };
    case "wrong":
      return {
        title: gettext("That card was honest. Pick your forfeit."),
        detail: servingLimit(round),
        answers: {
          drink: forfeit(2, round),
          draw: [gettext("Draw a card from everyone"), whatADrawDoes(prompt, round)],
        },
      };
    case "reward": {
      /** @param {string} option @param {string} gain */
      const spent = (option, gain = "") =>
        `${gettext("Costs the positive.")} ${USELESS[prompt.useless?.[option] ?? ""] ?? gain}`.trim();
      return {
        title: gettext("Good catch! You have won a positive."),
        answers: {
          skip: [gettext("Skip my next drink"), spent("skip", gettext("What you owe stays owed."))],
          double: [gettext("Double the others’ next drink"), spent("double")],
          draw: [
            gettext("Draw a card from %(name)s", { name }),
            spent("draw", whatADrawDoes(prompt, round)),
          ],
          keep: [
            gettext("Keep the positive"),
            gettext("It is a point at the end, unless you lose."),
          ],
        },
      };
    }
    case "negative":
    case "reconsider": {
      const fresh = prompt.kind === "negative";
      return {
        title: fresh
          ? gettext("You have a negative. What now?")
          : gettext("Your positive lets you rethink a negative."),
        detail: servingLimit(round),
        answers: {
          drink: forfeit(3, round, gettext("Clears the negative.")),
          tell: [
            tall ? gettext("Tell a tall tale") : gettext("Tell a truth"),
            gettext("About yourself. Clears the negative."),
          ],
          keep: [
            KEEPING[fresh ? poured(2, round) : 0],
            round.night
              ? gettext("After every deal, everyone else gets a positive.")
              : gettext("At the end, everyone else gets a positive."),
          ],
        },
      };
    }
    case "name":
      return {
        title: gettext("You took the trick. Name the next hostess."),
        detail: gettext("Whoever you name gets the positive, and leads."),
        answers: Object.fromEntries(
          round.seats.map((_, seat) => [seat, candidate(seat, round, nameOf)]),
        ),
      };
    case "tell":
      return {
        title: tall ? gettext("Tell a tall tale") : gettext("Tell a truth"),
        detail: ownBusiness,
        answers: done,
      };
    case "ask":
      return {
        title: gettext("Ask %(name)s a question", { name }),
        detail: gettext("About them, never about somebody else."),
        answers: { ask: [gettext("I have asked")] },
      };
    case "declare":
      return {
        title: gettext("How will you answer?"),
        detail: gettext("Everyone is told which, then votes on how well you did."),
        answers: { truth: [gettext("With the truth")], lie: [gettext("With a lie")] },
      };
    case "answer":
      return {
        title: tall ? gettext("Answer with a tall tale") : gettext("Answer the question"),
        detail: ownBusiness,
        answers: done,
      };
    case "vote":
      return {
        title: gettext("Was the answer convincing?"),
        detail: prompt.seated
          ? gettext("You have sat down, but you still have a vote.")
          : declaration(round.question?.declared ?? "lie", name),
        answers: {
          yes: [VOTES.vote.yes, ifConvincing(round, nameOf)],
          no: [
            VOTES.vote.no,
            round.seats[round.question?.loser ?? 0].dry
              ? gettext("%(name)s tells a joke.", { name })
              : gettext("%(name)s drinks, and tells a joke.", { name }),
          ],
          abstain: [gettext("No vote")],
        },
      };
    case "joke":
      return { title: gettext("Tell the table a joke"), detail: voteResult(round), answers: done };
  }
  return null;
}

/** How many of a choice's drinks she would be served. @param {number} cost @param {TrickRound} round */
function poured(cost, round) {
  const seat = round.seats[round.you ?? 0];
  return Math.min(cost, roomForOwed(seat, round) - owed(seat, round));
}

/** @param {number} cost @param {TrickRound} round @returns {Words} */
function forfeit(cost, round, gain = "") {
  const count = poured(cost, round);
  const when = isLastTrick(round)
    ? gettext("Before the question.")
    : gettext("On top of your drink in the next trick.");
  return [DRINKING[count], `${count > 0 ? when : ""} ${gain}`.trim()];
}

/** @param {number} seat @param {TrickRound} round @param {NameOf} nameOf @returns {Words} */
function candidate(seat, { you, seats }, nameOf) {
  const { positives, danger } = seats[seat];
  const standing = [`+${positives}`, ...dangers(danger)].join(" · ");
  return [seat === you ? gettext("Myself") : nameOf(seat), standing];
}

/** @param {Prompt} prompt @param {TrickRound} round */
function whatADrawDoes({ ends }, { losing }) {
  if (ends) return gettext("It takes someone’s last card, which ends the round.");
  return losing === "fewest_positives"
    ? gettext("More cards to win tricks with.")
    : gettext("More cards keep you from running out.");
}

/** A bot tells no joke, so none is promised. @param {TrickRound} round @param {NameOf} nameOf */
function ifConvincing({ question, seats }, nameOf) {
  const asker = question?.asker ?? 0;
  return seats[asker].bot || seats[asker].left
    ? gettext("The others drink.")
    : gettext("The others drink, and %(name)s tells a joke.", { name: nameOf(asker) });
}
