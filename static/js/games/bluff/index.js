import { drawApart } from "../../lib/apart.js";
import { el } from "../../lib/dom.js";
import { pop } from "../../lib/motion.js";
import { Controls } from "./controls.js";
import { judge, mountGuess } from "./guess.js";
import { mountPile } from "./pile.js";
import { showdown } from "./showdown.js";
import { spoken } from "./spoken.js";
import { verdictAfterMs } from "./words.js";

export { options, terms } from "./house-rules.js";
export { describe, scorePart, seatNote, turnHint } from "./words.js";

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
export function finale(log, nameOf, animated) {
  const last = log.at(-1);
  if (last?.kind !== "showdown") return null;
  const shown = showdown(last, nameOf, animated);
  const { verdict, tally } = judge(log);
  if (verdict) {
    const line = shown.appendChild(el("p", { class: "gloss" }, `${verdict} ${tally}`));
    if (animated) pop(line, verdictAfterMs(last));
  }
  return shown;
}
