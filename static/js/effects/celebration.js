// A win: a tune and the winners' faces for everyone, and fireworks for the winners.

import { el, icon } from "../lib/dom.js";
import { flash, moving } from "../lib/motion.js";
import { avatar } from "../room/avatar.js";
import { sound } from "./sounds.js";

/** @import { Session } from "../room/session.js" */

const AFTER_RESULT_MS = 700;
const LASTS_MS = 1700;
const MOST_FACES = 3;
const PETALS_A_BURST = 18;

let busyUntil = 0;

/**
 * Under reduced motion there is only the tune.
 * @param {Session} session @param {number[]} winners Their member numbers.
 */
export function celebrate(session, winners) {
  // An evening can be won in the same moment as its last round.
  if (winners.length === 0 || performance.now() < busyUntil) return;
  busyUntil = performance.now() + LASTS_MS;
  const isOwn = winners.some((member) => member === session.room?.you);
  sound(isOwn ? "own_win" : "win");
  if (!moving()) return;
  crown(winners.slice(0, MOST_FACES).map((member) => session.person(member)));
  burst(0.5, 0.5, 0);
  for (let count = 1; isOwn && count <= 5; count++) {
    burst(0.15 + Math.random() * 0.7, 0.15 + Math.random() * 0.5, count * 260);
  }
}

/** @param {Session} session */
export function celebrateWins(session) {
  session.watch((_, { ended }) => ended && celebrateRound(session));
}

/** The round that has just ended, once its result has been read. @param {Session} session */
function celebrateRound(session) {
  const { round } = session;
  const winners = (round?.seats ?? []).filter((_, seat) => round?.scores?.[seat].won);
  const members = winners.map(({ member }) => member);
  // By then the host may have dealt again.
  setTimeout(() => session.live || celebrate(session, members), AFTER_RESULT_MS);
}

/** @param {import("../types.js").Person[]} winners */
function crown(winners) {
  const faces = winners.map((person) => avatar(person, icon("cup")));
  const frames = [
    { transform: "scale(0.2)", opacity: 0 },
    { transform: "scale(1.1)", opacity: 1, offset: 0.15 },
    { transform: "scale(1)", opacity: 1, offset: 0.25 },
    { transform: "scale(1)", opacity: 1, offset: 0.85 },
    { transform: "scale(1.3)", opacity: 0 },
  ];
  flash(el("div", { class: "crowned" }, ...faces), frames, {
    duration: LASTS_MS,
    easing: "linear",
  });
}

/** @param {number} across @param {number} down As shares of the screen. @param {number} delay */
function burst(across, down, delay) {
  for (let count = 0; count < PETALS_A_BURST; count++) {
    const petal = el("i", { class: "petal" });
    Object.assign(petal.style, { left: `${across * 100}%`, top: `${down * 100}%`, opacity: 0 });
    const turn = `rotate(${count / PETALS_A_BURST}turn)`;
    const frames = [
      { transform: `${turn} translateY(0)`, opacity: 0 },
      { opacity: 1, offset: 0.05 },
      { opacity: 1, offset: 0.7 },
      { transform: `${turn} translateY(${24 + (count % 2) * 14}vmin) scale(1.5)`, opacity: 0 },
    ];
    flash(petal, frames, { duration: 1000, delay });
  }
}
