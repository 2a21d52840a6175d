// Decisions that a player opens for herself, on the way to an answer.

import { gettext } from "../../lib/i18n.js";
import { wording } from "./decisions.js";
import { cardFace, emblem, suitOf } from "./deck.js";
import { cardName, SUGGESTIONS, suitName } from "./names.js";

/** @import { NameOf } from "../../types.js" */
/** @import { Choice, Decision, Prompt, TrickRound } from "./types.js" */
/** @typedef {(round: TrickRound) => Decision | null} Picker Null once it no longer applies. */
/** @typedef {(picker: Picker | null) => void} Open */

/** @param {TrickRound} round @param {string} kind */
export function promptOf(round, kind) {
  return round.prompts.find((each) => each.kind === kind);
}

/** @param {TrickRound} round */
export function chances(round) {
  return round.prompts.filter(({ kind }) => kind === "snitch");
}

/** @param {Open} open @param {Picker | null} to @returns {Choice} */
function back(open, to = null) {
  return { label: gettext("Back"), run: () => open(to) };
}

/**
 * Everyone keeps a place, accusable or not, so that no button moves under a thumb.
 * @param {NameOf} nameOf @param {Open} open @returns {Picker}
 */
export function suspects(nameOf, open) {
  return (round) => {
    if (chances(round).length === 0) return null;
    const others = round.seats.flatMap((_, seat) => (seat === round.you ? [] : [seat]));
    /** @type {Choice[]} */
    const choices = others.map((seat) => {
      const chance = chances(round).find(({ accused }) => accused === seat);
      const card = round.trick.plays.find((play) => play.seat === seat)?.card;
      if (!chance || !card) return { label: nameOf(seat) };
      return {
        label: nameOf(seat),
        detail: cardName(card, suitName(suitOf(card), round.drinks)),
        art: () => cardFace(card, round.drinks),
        tone: "danger",
        prompt: chance.id,
        answer: { action: "accuse", seat },
      };
    });
    return {
      key: "suspects",
      title: gettext("Who is hiding %(suit)s?", {
        suit: suitName(round.trick.led ?? "", round.drinks),
      }),
      detail: gettext("Right wins you a positive, wrong a negative."),
      choices: [...choices, back(open)],
      paired: true,
    };
  };
}

/** @param {string} card @param {Open} open @returns {Picker} */
export function advantages(card, open) {
  /** @type {Picker} */
  const picker = (round) => {
    const turn = promptOf(round, "card");
    if (!turn) return null;
    const ways = turn.choices.filter((each) => each.card === card);
    /** @param {string | undefined} advantage */
    const way = (advantage) => ways.find((each) => each.advantage === advantage);
    const plain = way(undefined);
    return {
      key: "advantages",
      prompt: turn.id,
      title: gettext("Pick the wild card’s advantage"),
      detail: round.night
        ? gettext("It lasts the night. The card itself cannot win.")
        : gettext("It lasts the round. The card itself cannot win."),
      choices: [
        { label: gettext("No more drinks for me"), answer: way("no_drinks") },
        { label: gettext("Clear my negatives, now and later"), answer: way("no_negatives") },
        { label: gettext("Name everyone’s drink"), run: () => open(drinks(card, open, picker)) },
        ...(plain ? [{ label: gettext("Play it as a plain 2"), answer: plain }] : []),
        back(open),
      ],
      paired: true,
    };
  };
  return picker;
}

/** @param {string} card @param {Open} open @param {Picker} before @returns {Picker} */
function drinks(card, open, before) {
  return (round) => {
    const turn = promptOf(round, "card");
    if (!turn) return null;
    const choices = turn.choices.flatMap((answer) => {
      const { suit } = answer;
      if (answer.card !== card || !suit) return [];
      return [{ label: suitName(suit, round.drinks), art: () => emblem(suit), answer }];
    });
    return {
      key: "drinks",
      prompt: turn.id,
      title: gettext("Name everyone’s drink"),
      detail: gettext("Yours too, whatever is led."),
      choices: [...choices, back(open, before)],
      paired: true,
    };
  };
}

/** @param {number} index @param {Open} open @returns {Picker} */
export function suggestion(index, open) {
  return (round) => {
    const ask = promptOf(round, "ask");
    if (!ask) return null;
    const next = suggestion((index + 1) % SUGGESTIONS.length, open);
    return {
      key: "suggestion",
      prompt: ask.id,
      title: SUGGESTIONS[index],
      choices: [
        { label: gettext("Another one"), run: () => open(next) },
        back(open),
        {
          label: gettext("Ask this"),
          tone: "primary",
          answer: { action: "ask", suggestion: index },
        },
      ],
      paired: true,
    };
  };
}

/** Coming off water, for someone who has never said how old she is.
 * @param {Prompt} glass @param {NameOf} nameOf @param {Open} open @returns {Picker} */
export function age(glass, nameOf, open) {
  return (round) => {
    const words = wording({ ...glass, kind: "age" }, round, nameOf);
    if (!words || promptOf(round, "glass")?.id !== glass.id) return null;
    const { confirm_age: confirm, water } = words.answers;
    const choices = [
      { label: confirm[0], answer: { action: "confirm_age" } },
      { label: water[0], run: () => open(null) },
    ];
    return { key: "age", prompt: glass.id, title: words.title, detail: words.detail, choices };
  };
}
