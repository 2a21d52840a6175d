import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf, plain } from "./page.js";

const load = (name) => import(`../../static/js/games/game-of-bluffs/${name}.js`);
const { tab, tally, whatItDoes, whatToPlay } = await load("advice");
const { outdated } = await import("../../static/js/lib/dom.js");
const { advise } = await load("coach/advise");
const { headline } = await load("headline");
const { cardName, suitName } = await load("names");
const { suspects } = await load("pickers");

const drinks = { beer: "chai", gin: "cola", rum: "cola" };

function round(trick = {}, more = {}) {
  const plays = [{ seat: 1, card: "gin:3" }];
  return {
    drinks,
    drink: "chai",
    life: "gin",
    options: {},
    hand: ["beer:2", "gin:1"],
    prompts: [],
    trick: { number: 2, led: "beer", plays, ...trick },
    ...more,
  };
}

test("suits that share a drink are told apart by their shapes", () => {
  const names = Object.keys(drinks).map((suit) => suitName(suit, drinks));
  assert.deepEqual(names, ["Chai", "Cola (triangle)", "Cola (cross)"]);
  assert.equal(plain(cardName("beer:10", "Chai")), "Chai 10");
});

for (const [view, text] of [
  [
    round({}, { life: null }),
    "Lead a suit: it is best all round. Off-suit players take a card from you.",
  ],
  [round({ plays: [] }), "You are the hostess: lead any card."],
  [round({ led: null }), "No suit was led, so play anything."],
  [round({ number: 1 }), "Follow Chai, or owe a drink and draw."],
  [
    round({}, { life: null, night: {} }),
    "Lead a suit: it is best all night. Off-suit players take a card from you.",
  ],
  [round({ number: 1, plays: [] }), "Lead any card. Off-suit players take a card from you."],
  [
    round({ plays: [] }, { options: { trick: "points_first" } }),
    "Lead any card. After the life suit, the most points win.",
  ],
  [round({}, { life: "beer", prompts: [{ must_follow: true }] }), "You must follow Chai."],
  [round({}, { hand: ["gin:1"] }), "You have no Chai, so play anything."],
  [round(), "Follow Chai, or bluff that you have none."],
]) {
  test(`the advice is: ${text}`, () => assert.equal(whatToPlay(view), text));
}

test("a life suit that can be bluffed is advised like any other", () => {
  const view = round({}, { life: "beer", prompts: [{ must_follow: false }] });
  assert.equal(whatToPlay(view), "Follow Chai, or bluff that you have none.");
});

test("in the first trick too, only the player is told that she cannot follow", () => {
  const view = round({ number: 1 }, { hand: ["gin:1"] });
  assert.equal(whatToPlay(view), "You have no Chai, so play anything.");
  assert.equal(whatToPlay(view, true), whatToPlay(round({ number: 1 }), true));
});

test("advice that others may see or hear is the same whatever the hand", () => {
  const hands = [{}, { hand: ["gin:1"] }, { prompts: [{ must_follow: true }] }];
  const told = hands.map((more) => whatToPlay(round({}, more), true));
  assert.deepEqual(told, ["Chai led", "Chai led", "Chai led"]);
});

test("a picked card says whether it leads the trick and what it risks", () => {
  const cards = ["gin:1", "beer:2"];
  const turn = {
    choices: cards.map((card) => ({ card })),
    ahead: ["gin:1"],
    consequences: { "gin:1": "bluff" },
  };
  assert.deepEqual(
    [...cards, "wild"].map((card) => whatItDoes(card, turn, round(), nameOf)),
    [
      "Best so far. A bluff: you could be caught.",
      "It cannot win.",
      "Win a trick, then play it in the next.",
    ],
  );
});

test("a hint explains a card that loses to a lower number, and no other", () => {
  const hint = (card) => {
    const plays = [
      { seat: 0, card: "beer:9" },
      { seat: 1, card },
    ];
    const view = round({ plays, winning: 1 }, { you: 0, phase: "trick", seats: [] });
    return plain(advise(view, [], nameOf).text);
  };
  assert.equal(hint("beer:1"), "Chai 1 beats your Chai 9 on card points: +11 to +3.");
  for (const card of ["beer:10", "gin:1"]) assert.doesNotMatch(hint(card), /beats your/);
});

test("someone on water is never told to drink anything else, and an excuse hides a debt", () => {
  const seat = { drinking: 2, owes: 1, doubled: true };
  assert.equal(tab(seat, round()), "Now: 2 servings of Chai · Next: doubled · Owed: 1");
  assert.equal(
    tab({ ...seat, water: true, excused: true }, round()),
    "Now: 2 servings of Water · Next: excused",
  );
});

test("a skipped drink takes its doubling with it, and leaves the debt", () => {
  const seat = { drinking: 0, owes: 3, doubled: true, skipping: true };
  assert.equal(tab(seat, round()), "Next: skipped · Owed: 3");
});

test("a wild card played after the serving stops only the later drinks", () => {
  assert.equal(tab({ drinking: 1, dry: true }, round()), "Now: one serving of Chai · Then no more");
});

test("a tally leaves out negatives that a seat does not have", () => {
  const seat = { positives: 1, negatives: 0, card_points: 11 };
  assert.deepEqual(tally(seat), ["1 positive", "11 card points"]);
  assert.equal(tally({ ...seat, negatives: 2 })[1], "2 negatives");
});

test("the headline names whoever the table is waiting for", () => {
  const title = (view) => plain(headline({ turn: null, prompts: [], ...view }, nameOf)[0]);
  const choosing = [{ busy: "choice" }, { busy: null }, { busy: "choice" }];
  assert.equal(title({ phase: "trick", turn: 1 }), "Bilal’s turn");
  assert.equal(title({ phase: "trick", prompts: [{ closing: true }] }), "Last chance to accuse");
  assert.equal(title({ phase: "trick" }), "Will anyone accuse?");
  assert.equal(
    title({ phase: "choices", seats: [...choosing, { busy: "name" }] }),
    "Dev is naming the next hostess",
  );
  assert.equal(title({ phase: "choices", seats: choosing }), "Choosing: Asha, Chitra");
  assert.equal(
    title({ phase: "choices", seats: [...choosing, { busy: "tell" }] }),
    "Listen to Dev",
  );
});

test("every other seat keeps its button, but only a suspect's accuses", () => {
  const picker = suspects(nameOf, () => {});
  const table = { you: 0, seats: [{}, {}, {}], prompts: [{ id: "s", kind: "snitch", accused: 1 }] };
  const [bilal, chitra] = picker(round({}, table)).choices;
  assert.deepEqual([bilal.prompt, bilal.answer], ["s", { action: "accuse", seat: 1 }]);
  assert.deepEqual(chitra, { label: "Chitra" });
  assert.equal(picker(round({}, { ...table, prompts: [] })), null);
});

test("an element is redrawn only when what it shows has changed", () => {
  const element = {};
  assert.deepEqual(
    [[1], [1], [2]].map((facts) => outdated(element, facts)),
    [true, false, true],
  );
});

test("at one drink at once, no further drink is announced", () => {
  const view = round({ number: 1 }, { options: { most_drinks: "1" } });
  assert.equal(whatToPlay(view), "Follow Chai, or draw a card.");
  assert.equal(tab({ drinking: 1, doubled: true, owes: 2 }, view), "Now: one serving of Chai");
});
