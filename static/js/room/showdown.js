// A call, as any game describes it: drawn at rest, or staged. It needs no socket.

import { sound } from "../effects/sounds.js";
import { ROLL_MS } from "../effects/tunes.js";
import { el, setText } from "../lib/dom.js";
import { animate, pop } from "../lib/motion.js";
import { announce } from "./notices.js";

/** @import { Showdown, Staging } from "../types.js" */

/** Milliseconds. One card takes 1.6, 2.5 or 3.8 s in all, and four or more 2.2, 3.4 or 4.9 s. */
const PACES = {
  low: { shout: 650, card: 220, suspense: 0, verdict: 600 },
  raised: { shout: 900, card: 300, suspense: 500, verdict: 800 },
  high: { shout: 1100, card: 350, suspense: ROLL_MS, verdict: 1000 },
};
const TURN_MS = 330;
const GAIN_MS = 1600;
const MOST_AT_FULL_SIZE = 4;

/** Once it is over. @param {Showdown} showdown */
export function drawShowdown(showdown) {
  const { root, turns, judge, last } = build(showdown);
  for (const turn of turns) turn();
  judge();
  setText(last, showdown.outcome);
  return root;
}

/**
 * The shout, the cards one by one, and the verdict. The table must show the moment before the call
 * until `done`. With reduced motion the steps and their times are the same.
 * @param {Showdown} showdown @param {HTMLElement} table
 * @param {(seat: number) => HTMLElement} seatElement @returns {Staging}
 */
export function stageShowdown(showdown, table, seatElement) {
  const { caller, accused, stakes, lied, gain } = showdown;
  const pace = PACES[stakes];
  const { root, turns, judge, last } = build(showdown);
  const spotlight = el("div", { class: "centre spotlight" }, root);
  const shout = el("b", { class: "shout", "aria-hidden": "true" }, showdown.shout);
  const faces = [seatElement(caller), seatElement(accused)];

  table.dataset.stakes = stakes;
  table.append(spotlight);
  faces[0].after(shout);
  for (const face of faces) face.classList.add("duelling");
  pop(shout);
  sound("call");
  announce(`${showdown.call} ${showdown.claim}`);

  /** @type {[ms: number, step: (isSeen: boolean) => void][]} */
  const steps = [];
  const each = pace.card * Math.min(1, (MOST_AT_FULL_SIZE - 1) / (turns.length - 1));
  const lastAt = pace.shout + each * (turns.length - 1) + pace.suspense;
  turns.forEach((turn, index) => {
    const isLast = index === turns.length - 1;
    if (isLast && stakes === "high") steps.push([lastAt - ROLL_MS, roll]);
    steps.push([isLast ? lastAt : pace.shout + each * index, turn]);
  });

  /** @param {boolean} isSeen */
  function roll(isSeen) {
    root.classList.add("rolling");
    if (isSeen) sound("roll");
  }

  /** @type {() => void} */
  let finished;
  const done = new Promise((resolve) => {
    finished = () => resolve(undefined);
  });
  function clear() {
    for (const part of [spotlight, shout]) part.remove();
    for (const face of faces) face.classList.remove("duelling");
    delete table.dataset.stakes;
    if (gain) rise(gain, faces[0]);
    finished();
  }
  steps.push([
    lastAt + TURN_MS,
    () => {
      pop(judge());
      sound(lied ? "caught" : "honest");
      if (stakes !== "low") shake(table);
      setTimeout(clear, pace.verdict);
    },
  ]);

  // All are set now: a hidden tab runs a timer that another timer set as seldom as once a minute.
  const timers = steps.map(([ms]) => setTimeout(() => steps.shift()?.[1](true), ms));
  return {
    done,
    hurry() {
      timers.forEach(clearTimeout);
      for (const [, step] of steps.splice(0)) step(false);
    },
    note(text) {
      last.replaceChildren(el("b", { class: "crowd" }, text));
      pop(last);
      announce(text);
    },
  };
}

/** Face down, with room kept for what is to come. @param {Showdown} showdown */
function build({ call, claim, shown, cards, lied, verdict }) {
  const slots = cards.map(() => el("div", { class: "flip" }, el("i", { class: "card-back" })));
  const stamp = el("p", { class: "stamp" }, "\u00a0");
  const last = el("p", { class: "gloss" }, "\u00a0");
  const many = cards.length > MOST_AT_FULL_SIZE;
  const root = el(
    "div",
    { class: "showdown" },
    el("p", { class: "gloss" }, el("b", {}, call), " ", el("span", {}, claim)),
    el("div", { class: many ? "shown-cards many" : "shown-cards" }, shown, ...slots),
    stamp,
    last,
  );
  const turns = cards.map(({ face }, index) => (isSeen = false) => {
    slots[index].replaceChildren(face);
    if (isSeen) animate(face, [{ transform: "scale(0, 1.25)" }, {}], { duration: TURN_MS * 0.7 });
  });
  function judge() {
    cards.forEach(({ isFalse }, index) => {
      slots[index].classList.toggle("false", isFalse);
    });
    stamp.classList.add("verdict", lied ? "caught" : "honest");
    setText(stamp, verdict);
    return stamp;
  }
  return { root, turns, judge, last };
}

/** @param {HTMLElement} table */
function shake(table) {
  const frames = [0, 6, -5, 3, 0].map((px) => ({ transform: `translateY(${px}px)` }));
  animate(table, frames, { duration: 320, delay: 150 });
}

/** @param {string} points @param {HTMLElement} face */
function rise(points, face) {
  const gain = el("b", { class: "rising", "aria-hidden": "true" }, points);
  face.after(gain);
  const frames = [
    { transform: "translateY(80%) scale(0.4)" },
    { transform: "none", opacity: 1, offset: 0.6 },
  ];
  animate(gain, [...frames, { transform: "translateY(-60%)", opacity: 0 }], {
    duration: GAIN_MS,
    fill: "both",
  });
  setTimeout(() => gain.remove(), GAIN_MS);
}
