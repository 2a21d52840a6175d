// The middle of the table: the pile and its claim, or the last showdown until the next play.

import { el } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { centreOf, flyCards, pop } from "../../lib/motion.js";
import { drawShowdown } from "../../room/showdown.js";
import { pendingPlay, sendingWords } from "./pending.js";
import { showdown } from "./showdown.js";
import { claimWords, plainClaim, rankName } from "./words.js";

/** @import { Stage } from "../../types.js" */
/** @import { Play } from "./pending.js" */
/** @import { BluffEvent, BluffRound } from "./types.js" */

const MOST_DRAWN = 40;

/** @param {Stage} stage */
export function mountPile(stage) {
  let drawnSeq = -1;
  /** @type {Play | undefined} The viewer's play, drawn before the server has it. */
  let ahead;

  /** @param {BluffRound} round @param {BluffEvent[]} newEvents @param {BluffEvent[]} log */
  return (round, newEvents, log) => {
    const wasAhead = ahead;
    ahead = pendingPlay(stage);
    if (round.seq === drawnSeq && ahead === wasAhead) return;
    drawnSeq = round.seq;
    if (ahead) return showAhead(round, ahead, stage, !wasAhead);
    const own =
      wasAhead && newEvents.find((each) => each.kind === "play" && each.seat === round.you);
    const unseen = newEvents.filter((each) => each !== own || each.timed_out);
    const last = log.findLast(({ kind }) => kind !== "leave");
    const called = last && showdown(last, stage.nameOf);
    if (called) {
      stage.centre.replaceChildren(drawShowdown(called));
    } else {
      const [words, gloss] = claim(round, stage);
      stage.centre.replaceChildren(heap(round.pile), words, gloss);
      if (round.due) stage.centre.append(dueNext(round.due));
      if (unseen.some(({ kind }) => kind === "play")) pop(words);
    }
    for (const event of unseen) moveCards(event, stage);
  };
}

/**
 * @param {BluffRound} round @param {Play} play @param {Stage} stage
 * @param {boolean} isNew
 */
function showAhead({ pile }, { cards, rank }, { centre, controls }, isNew) {
  const grown = heap(pile + cards.length);
  centre.replaceChildren(
    grown,
    el("p", { class: "claim pending" }, claimWords(cards.length, rank)),
    el("p", { class: "gloss" }, sendingWords("play")),
  );
  if (isNew && controls) flyCards(centreOf(controls), centreOf(grown), cards.length);
}

/** @param {number} size */
function heap(size) {
  const cards = Array.from({ length: Math.min(size, MOST_DRAWN) }, (_, index) => {
    // Scattered by position rather than chance, so that cards stay where they fell.
    const card = el("i", { class: "card-back" });
    card.style.setProperty("--tilt", String((((index * 47 + 30) % 71) - 35) * (1 + index / 30)));
    card.style.setProperty("--drift", String((((index * 29 + 20) % 43) - 21) * (1 + index / 14)));
    card.style.setProperty("--height", String(index * 0.9));
    return card;
  });
  const label = ngettext("%(count)s card in the pile", "%(count)s cards in the pile", size);
  return el(
    "div",
    { class: "heap", role: "img", "aria-label": label },
    ...cards,
    size > 0 && el("span", { class: "heap-count" }, String(size)),
  );
}

/** @param {BluffRound} round @param {Stage} stage */
function claim({ claim, rank, turn, seats }, { nameOf }) {
  if (!claim || !rank) {
    return [
      el("p", { class: "claim fresh" }, gettext("Fresh pile")),
      el("p", { class: "gloss" }, gettext("%(name)s opens", { name: nameOf(turn ?? 0) })),
    ];
  }
  const lastCards = claim.open && seats[claim.seat].cards === 0;
  const values = { name: nameOf(claim.seat), claim: plainClaim(claim.count, rank) };
  return [
    el("p", { class: "claim" }, claimWords(claim.count, rank)),
    lastCards
      ? el("p", { class: "gloss urgent" }, gettext("%(name)s’s last cards: %(claim)s", values))
      : el("p", { class: "gloss" }, gettext("%(name)s says %(claim)s", values)),
  ];
}

/** @param {string} rank */
function dueNext(rank) {
  return el("p", { class: "gloss due" }, gettext("Next: %(rank)s", { rank: rankName(rank) }));
}

/** @param {BluffEvent} event @param {Stage} stage */
function moveCards(event, { centre, seatElement }) {
  const pile = centreOf(centre.firstElementChild ?? centre);
  if (event.kind === "play") flyCards(centreOf(seatElement(event.seat)), pile, event.count);
  if (event.kind === "discard") flyCards(pile, { x: -60, y: pile.y - 80 }, event.count);
  if (event.kind === "showdown") {
    const loser = seatElement(event.lied ? event.claimant : event.caller);
    flyCards(pile, centreOf(loser), event.pile);
  }
}
