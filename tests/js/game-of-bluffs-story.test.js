// What the table says of the goal, the outcome, the drinks and the rules in force.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf, plain } from "./page.js";

const load = (name) => import(`../../static/js/games/game-of-bluffs/${name}.js`);
const { limitNews, ownCount } = await load("care");
const { decision } = await load("decisions");
const { scoreNote, story } = await load("finale");
const { carriedOver, goal, isReopening } = await load("goal");
const { describe, sentence } = await load("narration");
const { asPlayed } = await load("pending");
const { afterANight } = await import("../../static/js/room/night.js");
const game = await load("table-rules");
const { chosenPreset, rulesChosen } = await import("../../static/js/room/rules-chosen.js");

const told = (event) => plain(sentence(event, nameOf));
const seats = (...facts) => [0, 1, 2, 3].map((seat) => ({ positives: 0, ...facts[seat] }));
const round = (more) => ({ you: 0, options: {}, losing: "first_out", seats: seats(), ...more });

function buttons(prompt, options, more) {
  const choices = options.map((option) => ({ action: "choose", option }));
  const asked = decision({ other: 1, choices, ...prompt }, round(more), nameOf);
  return asked.choices.map(({ detail }) => plain(detail ?? ""));
}

test("the goal follows the way of losing, and names who is in danger", () => {
  const danger = { danger: ["first_out"] };
  const line = (more) => plain(goal(round(more), nameOf).join(" ").trim());
  assert.equal(line(), "Run out of cards and you lose.");
  assert.equal(
    line({ losing: "fewest_positives", seats: seats({}, danger) }),
    "The fewest positives loses. In danger: Bilal",
  );
  assert.match(line({ seats: seats(danger) }), /In danger: you$/);
  assert.match(line({ seats: seats(danger, danger, danger) }), /In danger: you and 2 more$/);
  assert.match(line({ seats: seats({}, danger, danger, danger) }), /3 are in danger\.$/);
});

test("with two losers, the goal gives way to whose question it is, and why", () => {
  const questions = [
    { loser: 1, reasons: [{ rule: "first_out", tied: [] }] },
    { loser: 2, reasons: [{ rule: "fewest_positives", decided_by: "card_points", tied: [3] }] },
  ];
  assert.equal(
    plain(
      goal(round({ phase: "ask", losing: "both", questions, question: questions[1] }), nameOf)[0],
    ),
    "Loser 2 of 2. Chitra has the fewest positives, and loses. " +
      "Dev had as few positives, but more card points.",
  );
});

test("the result explains the loser, the tie-break, the forfeit, the drink and the joke", () => {
  const reasons = [{ rule: "first_out", decided_by: "positives", tied: [2] }];
  const log = [
    { kind: "drinks", why: "trick", drink: "rum", counts: [1, 1, 1, 1] },
    { kind: "loser", seat: 1, rule: "first_out", reasons, forfeited: 5 },
    { kind: "verdict", seat: 1, convincing: false, yes: 1, no: 2 },
    { kind: "drinks", why: "verdict", drink: "rum", counts: [0, 1, 0, 0] },
  ];
  assert.deepEqual(
    story(log, nameOf).map(({ text }) => plain(text)),
    [
      "Bilal ran out of cards, and loses.",
      "Chitra ran out too, but had more positives.",
      "A loser scores nothing, so Bilal forfeits 5 positives.",
      "The table is not convinced! 1–2",
      "The joke falls to Bilal.",
      "Drinks for the vote. Bilal drinks one serving of Rum.",
    ],
  );
});

test("with two losers each vote says whose answer it judged", () => {
  const log = [1, 2].flatMap((seat) => [
    { kind: "loser", seat, rule: "first_out" },
    { kind: "verdict", seat: 0, loser: seat, convincing: true, yes: seat, no: 0 },
  ]);
  const verdicts = story(log, nameOf).filter(({ kind }) => kind === "verdict");
  assert.deepEqual(
    verdicts.map(({ text }) => plain(text)),
    ["Bilal’s answer: The table is convinced! 1–0", "Chitra’s answer: The table is convinced! 2–0"],
  );
  const above = story(log, nameOf).filter(({ leading }) => leading);
  assert.deepEqual(
    above.map(({ kind }) => kind),
    ["loser", "loser"],
  );
});

test("a score of nothing says what was forfeited, also in a round of the first rules", () => {
  const ended = round({
    seats: seats({ positives: 2 }, { positives: 5 }, { positives: 1, left: true }),
    question: { loser: 1 },
  });
  assert.deepEqual(
    [0, 1, 2].map((seat) => scoreNote(ended, seat)),
    ["", "Lost · 5 positives forfeited", "1 positive forfeited"],
  );
});

for (const [event, text] of [
  [
    { kind: "loser", seat: 1, rule: "fewest_positives", bot: true },
    "Bilal has the fewest positives, and loses. A bot has nothing to confess, so it is asked no question.",
  ],
  [
    { kind: "verdict", seat: 2, convincing: true, yes: 0, no: 0, bot: true },
    "Nobody voted, so the answer stands. · The joke falls to Chitra, but a bot knows none.",
  ],
  [
    { kind: "verdict", seat: 2, convincing: true, yes: 1, no: 1 },
    "The vote is tied, so the answer stands. 1–1 · The joke falls to Chitra.",
  ],
  [
    { kind: "trick", seat: 0, card: "rum:1", drink: "cola", points: 22 },
    "Trick to Asha: Cola 1, 22 card points.",
  ],
  [
    {
      kind: "loser",
      seat: 1,
      rule: "both",
      reasons: ["first_out", "fewest_positives"].map((rule) => ({
        rule,
        decided_by: "card_points",
        tied: [2],
      })),
    },
    "Bilal ran out of cards and has the fewest positives, and loses. Chitra ran out too, with as many positives, but had more card points.",
  ],
  [{ kind: "leave", seat: 0, skips: "question" }, "Asha sat down, so the question is dropped."],
  [
    { kind: "choice", seat: 1, about: "caught", option: "drink", drinks: 1, poured: 0 },
    "Bilal gets no extra drink.",
  ],
  [
    { kind: "drinks", drink: "brandy", counts: [0, 1, 0], water: [1] },
    "Bilal drinks one serving of Water.",
  ],
  [
    { kind: "drinks", drink: "brandy", counts: [1, 1, 1], water: [1] },
    "One drink each: Brandy. Water for Bilal.",
  ],
  [
    { kind: "drinks", drink: "brandy", counts: [3, 1, 1, 1], water: [1], limited: [0] },
    "Asha drinks 3 servings of Brandy. Chitra, Dev drink one serving of Brandy. Bilal drinks one serving of Water. The limit spares Asha the rest.",
  ],
  [
    { kind: "play", seat: 0, card: "gin:3", drink: "juice", twin: 2 },
    "Asha played Juice (triangle) 3.",
  ],
  [
    { kind: "swap", passed: true, suit: "rum", drink: "chai", was: "juice", twin: 1 },
    "Agreed: Chai instead of Juice (cross).",
  ],
  [{ kind: "named", seat: 1, giver: 0 }, "Asha named Bilal, who gets the title and the positive."],
]) {
  test(`the log says: ${text}`, () => assert.equal(told(event), text));
}

test("every draw in the log has its own reason", () => {
  const play = (seat, accusable) => ({ kind: "play", seat, accusable });
  const accuse = (seat, accused, bluff) => ({ kind: "accusation", seat, accused, bluff });
  const chose = (seat, about) => ({ kind: "choice", seat, about, option: "draw" });
  const draw = (seat, giver) => ({ kind: "draw", seat, giver });
  const log = [
    ...[
      play(0),
      play(1, true),
      accuse(2, 1, true),
      play(2, true),
      accuse(1, 2, false),
      { kind: "trick" },
    ],
    ...[chose(1, "caught"), chose(1, "wrong"), chose(2, "reward")],
    ...[draw(1, 0), draw(1, 2), draw(1, 2), draw(1, 0), draw(2, 0), draw(2, 0)],
    ...[play(0), { kind: "title", seat: 3 }, play(1, true), accuse(2, 1, true), { kind: "trick" }],
    ...[chose(2, "reward"), draw(2, 3)],
  ];
  const lines = log.flatMap((event) =>
    event.kind === "draw" ? plain(describe(event, nameOf, log).text) : [],
  );
  assert.deepEqual(lines, [
    "Off suit in the first trick: Bilal drew a card from Asha.",
    "Caught bluffing: Bilal drew a card from Chitra.",
    "A wrong accusation: Bilal drew a card from Chitra.",
    "A wrong accusation: Bilal drew a card from Asha.",
    "Off suit in the first trick: Chitra drew a card from Asha.",
    "Reward for a catch: Chitra drew a card from Asha.",
    "Reward for a catch: Chitra drew a card from Dev.",
  ]);
});

test("whoever names the hostess is told which danger each player is in", () => {
  const choices = [0, 1, 2].map((seat) => ({ action: "name", seat }));
  const table = seats({ danger: ["fewest_positives"] }, { positives: 3, danger: ["first_out"] });
  assert.deepEqual(buttons({ kind: "name", choices }, [], { seats: table }), [
    "+0 · Fewest positives",
    "+3 · Fewest cards",
    "+0",
  ]);
});

test("after a night, the lobby says what playing on means", () => {
  const said = (over, sat_down) => afterANight({ night: { over, sat_down } }).join(" ");
  assert.equal(
    said(true, [4]),
    "Those who sat down are dealt in again. Tonight’s points carry on.",
  );
  assert.equal(said(true, []), "Tonight’s points carry on.");
  assert.equal(said(false, [4]), "");
});

test("a draw says what it does under the way of losing, or that it ends the round", () => {
  const draw = (prompt, more) => buttons({ kind: "caught", ...prompt }, ["draw"], more)[0];
  assert.equal(draw(), "More cards keep you from running out.");
  assert.equal(draw({}, { losing: "fewest_positives" }), "More cards to win tricks with.");
  assert.equal(draw({ ends: true }), "It takes someone’s last card, which ends the round.");
});

test("a positive that would be spent for nothing carries a warning", () => {
  const reward = { kind: "reward", useless: { skip: "hand_empty" } };
  assert.deepEqual(buttons(reward, ["skip", "double"]), [
    "Costs the positive. Likely wasted: a hand is empty, which ends the round.",
    "Costs the positive.",
  ]);
});

test("a vote promises no joke from a bot, and no drink for someone who has none", () => {
  const question = { loser: 1, asker: 2 };
  const promised = (table) => buttons({ kind: "vote" }, ["yes", "no"], { question, seats: table });
  assert.deepEqual(promised(seats()), [
    "The others drink, and Chitra tells a joke.",
    "Bilal drinks, and tells a joke.",
  ]);
  assert.deepEqual(promised(seats({}, { dry: true }, { bot: true })), [
    "The others drink.",
    "Bilal tells a joke.",
  ]);
});

test("whoever tells the joke is told how the vote went", () => {
  const votes = ["no", "no", "yes", "abstain"].map((option) => ({ option }));
  const view = round({ question: { loser: 0, convincing: false, votes } });
  const { detail } = decision({ kind: "joke", choices: [] }, view, nameOf);
  assert.equal(detail, "The table is not convinced! 1\u2060–\u20602");
});

test("a later round of a night says what was carried over, until its first card", () => {
  const view = round({
    night: { deal: 2 },
    trick: { number: 1, plays: [] },
    life: "rum",
    drinks: { rum: "chai" },
    seats: seats(
      { negatives: 2 },
      { dry: true },
      { dry: true, bot: true },
      { shielded: true, left: true },
    ),
  });
  assert.equal(
    plain(carriedOver(view, nameOf)),
    "Positives start again. Carried over: Chai as the life suit · Asha: 2 negatives · Bilal: No drinks",
  );
  const others = [
    { night: { deal: 1 } },
    { night: undefined },
    { trick: { number: 1, plays: [{}] } },
  ];
  assert.deepEqual(
    [{}, ...others].map((more) => isReopening({ ...view, ...more })),
    [true, false, false, false],
  );
});

test("a player is told her own count, and the limit only when it cuts her serving", () => {
  assert.equal(
    ownCount({ had: { drinks: 9, alcoholic: 4 } }),
    "You have been served 9 drinks this evening. With alcohol: 4.",
  );
  const cut = round({
    options: { most_drinks: "3" },
    trick: { plays: [{}] },
    seats: seats({ dropped: 2 }),
  });
  assert.equal(limitNews(cut), "The limit is 3 at once. Dropped, not owed: 2.");
  assert.equal(limitNews({ ...cut, you: 1 }), "");
});

test("a sent card is drawn as played once, and other answers move nothing", () => {
  const view = round({ hand: ["gin:1", "rum:2"], trick: { plays: [] } });
  const played = asPlayed(view, { card: "gin:1" });
  assert.deepEqual(played.hand, ["rum:2"]);
  assert.deepEqual(
    played.trick.plays.map(({ card, pending }) => [card, pending]),
    [["gin:1", true]],
  );
  assert.equal(asPlayed(played, { card: "gin:1" }), played);
  assert.equal(asPlayed(view, { action: "water" }), view);
});

test("the lobby names the preset, and the drinks that a vote has left", () => {
  const presets = { quick_deal: { length: "deal" }, traditional: { length: "night" } };
  const options = { drinks: "alcohol_free", style: "confessions", length: "night" };
  const voted = { drinks: ["beer", "chai", "chai"] };
  assert.equal(chosenPreset({ presets, settings: { options } }), "traditional");
  assert.equal(game.terms(options, {}, "traditional"), "Alcohol-free · Confessions · Traditional");
  assert.equal(game.terms(options, voted), "Beer, Chai · Confessions · A whole night");
  assert.deepEqual(rulesChosen(game, { options, voted })[0], [
    "Drinks",
    "By the table’s vote: Beer, Chai",
  ]);
});

test("a choice promises only the drinks that would be served", () => {
  const labels = (kind, most_drinks, own = {}, other = {}) => {
    const choices = ["drink", "keep"].map((option) => ({ action: "choose", option }));
    const view = round({ options: { most_drinks }, seats: seats(own, other) });
    return decision({ kind, choices }, view, nameOf).choices.map(({ label }) => label);
  };
  assert.deepEqual(labels("caught", "1"), ["No extra drink"]);
  assert.deepEqual(labels("caught", "1", { skipping: true }), ["Have one drink"]);
  assert.deepEqual(labels("caught", "1", {}, { cards: 0 }), ["Have one drink"]);
  assert.deepEqual(labels("wrong", "unlimited", { dry: true }), ["No extra drink"]);
  assert.deepEqual(labels("negative", "1"), ["No extra drink", "Keep the negative"]);
  assert.deepEqual(labels("negative", "3", { owes: 1 }), [
    "Have one drink",
    "Have one drink and keep it",
  ]);
  assert.deepEqual(labels("negative", "unlimited", { owes: 1 }), [
    "Have three drinks",
    "Have two drinks and keep it",
  ]);
});

test("leaving is said to give up the deal's positives", async () => {
  const { costOfLeaving } = await load("index");
  assert.equal(
    costOfLeaving(round({ seats: seats({ positives: 3 }) })),
    "You give up your 3 positives, and score nothing for this deal.",
  );
});
