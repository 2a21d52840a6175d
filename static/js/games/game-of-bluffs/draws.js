// Why a card was drawn. The event does not say, but the events of its trick do.

import { gettext } from "../../lib/i18n.js";

/** @import { TrickEvent } from "./types.js" */

/** @type {Record<string, string>} */
const REASONS = {
  penalty: gettext("Off suit in the first trick:"),
  caught: gettext("Caught bluffing:"),
  wrong: gettext("A wrong accusation:"),
  reward: gettext("Reward for a catch:"),
};

/** @param {TrickEvent & {kind: "draw"}} draw @param {TrickEvent[]} log */
export function whyDrawn(draw, log) {
  const before = log.slice(0, log.indexOf(draw));
  const ends = before.flatMap(({ kind }, index) => (kind === "trick" ? [index] : []));
  const [end, previous = 0] = ends.reverse();
  const trick = before.slice(previous, end);
  const played = trick.slice(trick.findIndex(({ kind }) => kind === "play"));
  const hostess = (played.filter(({ kind }) => kind === "title").pop() ?? played[0])?.seat;
  const snitch = played.find((it) => it.kind === "accusation" && it.accused === draw.seat)?.seat;
  /** @type {Record<string, number | undefined>} Whom each reason lets her draw from. */
  const givers = { penalty: hostess, reward: hostess, caught: snitch, wrong: draw.giver };

  const isOffSuit = played.some(
    (it) => it.kind === "play" && it.seat === draw.seat && it.accusable,
  );
  const since = before.slice(end).filter(({ seat }) => seat === draw.seat);
  const reasons = [
    ...(isOffSuit && ends.length === 1 ? ["penalty"] : []),
    ...since.flatMap((it) => (it.kind === "choice" && it.option === "draw" ? [it.about] : [])),
  ].filter((reason) => givers[reason] === draw.giver);
  // She may draw from one hand several times, each for another reason.
  const earlier = since.filter((it) => it.kind === "draw" && it.giver === draw.giver);
  return REASONS[reasons[earlier.length]] ?? "";
}
