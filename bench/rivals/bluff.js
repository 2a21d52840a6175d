// Six-seat Bluff for the rivals: Mandli's rules, checks and view, without clocks or leaving.

/** @import { Answer, View } from "../load/types.js" */
/**
 * @typedef {{ seat: number, cards: string[], rank: string, passed: number[] }} Play
 * @typedef {ReturnType<typeof deal>} Round
 */

export const SEATS = 6;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const MOST_CARDS = 4;
const DECK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const PLACE = Object.fromEntries(DECK.map((card, place) => [card, place]));

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string[]} cards */
const inOrder = (cards) => cards.sort((one, other) => PLACE[one] - PLACE[other]);

/** @param {number} number */
export function deal(number) {
  const unshuffled = [...DECK, ...DECK];
  /** @param {number} count */
  const draw = (count) =>
    Array.from({ length: count }, () => {
      return unshuffled.splice(Math.floor(Math.random() * unshuffled.length), 1)[0];
    });
  const each = Math.floor(unshuffled.length / SEATS);
  return {
    number,
    seq: 0,
    hands: Array.from({ length: SEATS }, () => inOrder(draw(each))),
    pile: unshuffled,
    turn: /** @type {number | null} */ (number % SEATS),
    play: /** @type {Play | null} */ (null),
    events: /** @type {object[]} */ ([]),
  };
}

/**
 * Change the round and return true, or refuse and return false.
 * @param {Round} round
 * @param {number} seat
 * @param {Answer & { prompt: string }} answer
 */
export function act(round, seat, answer) {
  if (seat !== round.turn || answer.prompt !== promptId(round)) return false;
  if (!actions(round).includes(answer.action)) return false;
  if (answer.action === "play") {
    if (!play(round, seat, answer.cards, answer.rank)) return false;
  } else if (round.play) {
    (answer.action === "pass" ? pass : call)(round, seat, round.play);
  }
  round.seq += 1;
  return true;
}

/**
 * @param {Round} round
 * @param {number} seat
 * @returns {View}
 */
export function view(round, seat) {
  const { play } = round;
  return {
    number: round.number,
    seq: round.seq,
    seats: round.hands.map((hand) => ({ cards: hand.length })),
    turn: round.turn,
    rank: play?.rank ?? null,
    pile: round.pile.length,
    claim: play && { seat: play.seat, count: play.cards.length, passed: play.passed },
    hand: round.hands[seat],
    you: seat,
    over: round.turn === null,
    prompt:
      seat === round.turn
        ? { id: promptId(round), actions: actions(round), ranks: claimable(round) }
        : null,
    events: round.events,
  };
}

/** @param {Round} round */
const promptId = (round) => `${round.number}.${round.seq}`;
/** @param {Round} round */
const claimable = (round) => (round.play ? [round.play.rank] : RANKS);

/** @param {Round} round */
function actions({ play, hands }) {
  if (!play) return ["play"];
  if (play.passed.length) return ["play", "pass"];
  return hands[play.seat].length ? ["play", "pass", "call"] : ["pass", "call"];
}

/** @type {(round: Round, seat: number, cards: string[], rank: string) => boolean} */
function play(round, seat, cards, rank) {
  if (!cards.length || cards.length > MOST_CARDS || !claimable(round).includes(rank)) return false;
  const kept = [...round.hands[seat]];
  for (const card of cards) {
    if (!kept.includes(card)) return false;
    kept.splice(kept.indexOf(card), 1);
  }
  round.hands[seat] = kept;
  round.pile.push(...cards);
  round.play = { seat, cards, rank, passed: [] };
  round.turn = (seat + 1) % SEATS;
  round.events = [{ kind: "play", seat, count: cards.length, rank }];
  return true;
}

/** @type {(round: Round, seat: number, play: Play) => void} */
function pass(round, seat, play) {
  round.events = [{ kind: "pass", seat }];
  play.passed.push(seat);
  round.turn = round.hands[play.seat].length ? (seat + 1) % SEATS : null;
  if (play.passed.length === SEATS - 1) {
    round.events.push({ kind: "discard", count: round.pile.length });
    round.pile = [];
    round.play = null;
  }
}

/** @type {(round: Round, caller: number, play: Play) => void} */
function call(round, caller, { seat: claimant, cards, rank }) {
  const lied = cards.some((card) => rankOf(card) !== rank);
  const [loser, opener] = lied ? [claimant, caller] : [caller, claimant];
  const pile = round.pile.length;
  round.events = [{ kind: "showdown", caller, claimant, cards: [...cards], lied, rank, pile }];
  round.hands[loser] = inOrder([...round.hands[loser], ...round.pile]);
  round.pile = [];
  round.play = null;
  round.turn = round.hands[claimant].length ? opener : null;
}
