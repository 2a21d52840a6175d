import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf, plain } from "./page.js";

const { RANKS } = await import("../../static/js/games/bluff/cards.js");
const { advise } = await import("../../static/js/games/bluff/coach.js");
const { Selection } = await import("../../static/js/games/bluff/selection.js");
const { claimWords, describe, seatNote, turnHint } = await import(
  "../../static/js/games/bluff/words.js"
);

function holding(cards) {
  const selection = new Selection();
  selection.update(cards.split(" "));
  return selection;
}

test("taps pick a rank's cards one by one, and then put them all back", () => {
  const selection = holding("AS AH 2D");
  const counts = [1, 2, 3].map(() => selection.pick("A", 1) && selection.picked.length);
  assert.deepEqual(counts, [1, 2, 0]);
});

const TWINS = ["AS", "AS", "2D"];

function sendingAnAce() {
  const selection = holding("AS AS 2D");
  selection.pick("A", 1);
  selection.follow(TWINS, 0, ["AS"]);
  return selection;
}

test("a play leaves the hand at once, and what is picked meanwhile outlasts its landing", () => {
  const selection = sendingAnAce();
  assert.deepEqual([selection.hand, selection.picked], [["AS", "2D"], []]);
  selection.pick("2", 1);
  selection.follow(["AS", "2D"], 1);
  assert.deepEqual(selection.picked, ["2D"]);
});

test("a play that does not land is back in the hand, and picked", () => {
  const selection = sendingAnAce();
  selection.follow(TWINS, 0);
  assert.deepEqual([selection.hand, selection.picked], [TWINS, ["AS"]]);
});

test("after a reload, a play that was on its way is picked again unless it landed", () => {
  const picks = [0, 1].map((plays) => {
    const reloaded = new Selection();
    reloaded.restore(sendingAnAce().saved);
    reloaded.follow(TWINS.slice(plays), plays);
    return reloaded.picked;
  });
  assert.deepEqual(picks, [["AS"], []]);
});

test("no more can be picked than can be played", () => {
  const selection = holding("AS AH AD KS KH 2D");
  selection.pick("A", 4);
  selection.pick("K", 4);
  assert.equal(selection.pick("2", 1), false);
  assert.deepEqual(selection.picked, ["AS", "AH", "AD", "KS"]);
});

test("twins from two decks are picked apart, and a pick lasts only while it is held", () => {
  const selection = holding("AS AS 2D");
  selection.pick("A", 1);
  assert.deepEqual(selection.unpicked("A"), ["AS"]);
  selection.pick("A", 1);
  selection.pick("2", 1);
  selection.update(["AS", "9C"]);
  assert.deepEqual(selection.picked, ["AS"]);
});

test("the likeliest claim is the commonest picked rank, or else the first", () => {
  const selection = holding("10S KH KD");
  assert.equal(selection.likeliestRank, null);
  const ranks = ["10", "K", "K"].map((rank) => selection.pick(rank, 1) && selection.likeliestRank);
  assert.deepEqual(ranks, ["10", "10", "K"]);
});

test("claims are said in the table's words", () => {
  const claims = [claimWords(1, "A"), claimWords(2, "A"), claimWords(8, "Q"), claimWords(9, "10")];
  assert.deepEqual(claims, ["Ek Ikka", "Do Ikke", "Aath Begum", "9 Dehle"]);
  assert.equal(
    RANKS.map((rank) => claimWords(2, rank).replace("Do ", "")).join(" "),
    "Ikke Dukkiyan Tikkiyan Chauke Panje Chhakke Satte Atthe Nehle Dehle Ghulam Begum Badshah",
  );
});

const call = { kind: "showdown", caller: 0, claimant: 1 };
for (const [event, text] of [
  [{ kind: "play", seat: 0, count: 2, rank: "K" }, "Asha says Do Badshah (two Kings)"],
  [
    { kind: "play", seat: 0, count: 1, rank: "7", timed_out: true },
    "Asha ran out of time: Ek Satta (one seven)",
  ],
  [{ kind: "pass", seat: 1 }, "Bilal passed."],
  [{ kind: "pass", seat: 1, timed_out: true }, "Bilal ran out of time and passed."],
  [{ kind: "leave", seat: 2 }, "Chitra left the round."],
  [{ kind: "discard", count: 1 }, "Everyone passed. 1 card is thrown away."],
  [
    { ...call, cards: ["AS", "10D"], lied: true, pile: 5 },
    "Asha called Bluff on Bilal. The cards: Ace, 10. Pakda gaya! Caught lying. Bilal takes 5 cards.",
  ],
  [
    { ...call, cards: ["2S"], lied: false, pile: 1 },
    "Asha called Bluff on Bilal. The cards: 2. Sach tha! It was true. Asha takes 1 card.",
  ],
]) {
  test(`the log says: ${text}`, () => assert.equal(plain(describe(event, nameOf).text), text));
}

for (const [actions, ranks, text] of [
  [["play"], ["A", "2"], "Start the pile with any rank."],
  [["play"], ["J"], "Claim Jack."],
  [["play", "call"], ["J"], "Claim Jack or call Bluff."],
  [["play", "pass"], ["J"], "Claim Jack or pass."],
  [["play", "pass", "call"], ["J"], "Claim Jack, pass or call Bluff."],
  [["pass", "call"], undefined, "Last cards! Call Bluff or pass."],
  [["call"], undefined, "You can call Bluff."],
]) {
  test(`the hint is: ${text}`, () => assert.equal(turnHint({ prompt: { actions, ranks } }), text));
}

test("only those who passed on the claim are noted", () => {
  assert.deepEqual(
    [0, 1].map((seat) => seatNote({ claim: { passed: [1] } }, seat)),
    ["", "Pass"],
  );
});

for (const [cards, actions, ranks, marked] of [
  ["KS 5D", ["play", "pass"], ["K"], "5"],
  ["5S 5D", ["play", "pass"], ["K"], "pass"],
  ["5S 5D", ["play"], ["K"], "5"],
  ["5S 5D", ["play"], RANKS, undefined],
  ["5S", ["play"], ["K"], "play"],
]) {
  test(`false last cards ${cards}, with ${actions} and ${ranks.length} ranks, mark ${marked}`, () => {
    const selection = holding(cards);
    selection.picked = [...selection.hand];
    const { text, action, rank } = advise({ prompt: { actions, ranks } }, selection, "K", []);
    assert.deepEqual([action ?? rank, text.includes("Save a true")], [marked, marked !== "play"]);
  });
}
