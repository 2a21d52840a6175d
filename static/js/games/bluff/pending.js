// A player's own move, between their tap and the server's word.

import { gettext } from "../../lib/i18n.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */

/**
 * How many plays the viewer has made. It grows when a pending play lands.
 * @param {BluffRound} round @param {BluffEvent[]} log
 */
export function ownPlays({ you }, log) {
  return log.filter((each) => each.kind === "play" && each.seat === you && !each.timed_out).length;
}

/** @typedef {{action: "play", cards: string[], rank: string}} Play */

/** @param {import("../../types.js").Stage} stage */
export function pendingMove(stage) {
  return /** @type {Play | {action: "pass" | "call"} | undefined} */ (stage.pending()?.answer);
}

/** @param {import("../../types.js").Stage} stage */
export function pendingPlay(stage) {
  const move = pendingMove(stage);
  return move?.action === "play" ? move : undefined;
}

/** @param {string} action */
export function sendingWords(action) {
  if (action === "call") return gettext("Calling Bluff…");
  return action === "pass" ? gettext("Passing…") : gettext("Playing…");
}
