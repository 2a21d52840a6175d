import { Controls } from "./controls.js";
import { mountPile } from "./pile.js";
import { showdown } from "./showdown.js";

export { options, terms } from "./house-rules.js";
export { describe, scorePart, seatNote, turnHint } from "./words.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */
/** @typedef {import("../../types.js").Game<BluffRound, BluffEvent>} Bluff */

/** @type {Bluff["mount"]} */
export function mount(stage) {
  const controls = stage.controls && new Controls(stage, stage.controls);
  const showPile = mountPile(stage);
  return {
    show(round, newEvents, log) {
      // The hand first: its height decides where the pile is, for cards to fly to.
      controls?.show(round, newEvents);
      showPile(round, newEvents, log);
    },
  };
}

/** @type {Bluff["finale"]} */
export function finale(log, nameOf, animated) {
  const last = log.at(-1);
  return last?.kind === "showdown" ? showdown(last, nameOf, animated) : null;
}
