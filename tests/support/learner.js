// Reads a round a line, and answers with the hints that it gets and the move that they lead to.

import { createInterface } from "node:readline";

globalThis.document = { getElementById: () => null };
const games = "../../static/js/games";
const { Selection } = await import(`${games}/bluff/selection.js`);
const bluffCoach = await import(`${games}/bluff/coach.js`);
const trickCoach = await import(`${games}/game-of-bluffs/coach/advise.js`);

const MOST_TAPS = 10;

const PLAYERS = {
  /** Taps whatever is marked, once, and reads the hint again. */
  bluff(round, log) {
    const selection = new Selection();
    selection.update(round.hand);
    const hints = [];
    while (hints.length < MOST_TAPS) {
      const { picked, likeliestRank } = selection;
      const ranks = round.prompt?.ranks ?? [];
      const rank = picked.length > 0 ? (ranks.length === 1 ? ranks[0] : likeliestRank) : null;
      const { text, action, rank: stack } = bluffCoach.advise(round, selection, rank, log);
      hints.push(text);
      if (action === "play") return { hints, answer: { action, cards: picked, rank } };
      if (!stack) return { hints, answer: action ? { action } : null };
      selection.pick(stack, 1);
    }
    throw new Error(`The hints go round in a circle: ${hints.join(" ")}`);
  },

  "game-of-bluffs"(round, log) {
    const { text, answer = null } = trickCoach.advise(round, log, (seat) => `Seat ${seat}`);
    return { hints: [text], answer };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { round, log } = JSON.parse(line);
  console.log(JSON.stringify(PLAYERS[round.game](round, log)));
}
