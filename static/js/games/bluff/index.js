import { drawApart } from "../../lib/apart.js";
import { el } from "../../lib/dom.js";
import { drawShowdown } from "../../room/showdown.js";
import { Controls } from "./controls.js";
import { judge, mountGuess } from "./guess.js";
import { mountPile } from "./pile.js";
import { showdown } from "./showdown.js";
import { spoken } from "./spoken.js";

export { options, terms } from "./house-rules.js";
export { describe, scorePart, seatNote, turnHint } from "./words.js";
export { showdown };

/** @import { BluffEvent, BluffRound } from "./types.js" */
/** @typedef {import("../../types.js").Game<BluffRound, BluffEvent>} Bluff */

/** @type {Bluff["mount"]} */
export function mount(stage) {
  const controls = stage.controls && new Controls(stage, stage.controls);
  const guess = stage.sideline && mountGuess(stage.sideline);
  const showPile = mountPile(stage);
  return {
    show(round, newEvents, log) {
      // The hand first: its height decides where the pile is, for cards to fly to.
      drawApart(
        () => controls?.show(round, log),
        () => guess?.show(round, newEvents, log),
        () => showPile(round, newEvents, log),
      );
    },
    guessed: guess?.guessed,
  };
}

/** @type {NonNullable<Bluff["loadSpoken"]>} */
export async function loadSpoken() {
  return spoken;
}

/** @type {Bluff["finale"]} */
export function finale(log, nameOf) {
  const last = log.at(-1);
  const called = last && showdown(last, nameOf);
  if (!called) return null;
  const shown = drawShowdown(called);
  const { verdict, tally } = judge(log);
  if (verdict) shown.append(el("p", { class: "gloss" }, `${verdict} ${tally}`));
  return shown;
}
