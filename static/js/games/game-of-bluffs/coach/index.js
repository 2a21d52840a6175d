// Writes the advice, and marks the next thing to tap for it.

import { all, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { advise } from "./advise.js";

/** @import { Answer, Decision, TrickEvent, TrickRound } from "../types.js" */

/**
 * @typedef {object} Scene What the controls are showing.
 * @property {TrickRound} round
 * @property {TrickEvent[]} log
 * @property {string | null} picked
 * @property {Decision | null} deciding
 * @property {boolean} hidden The hand is face down.
 */

/**
 * @param {import("../../../types.js").Stage} stage @param {HTMLElement} controls
 * @param {HTMLElement} line @param {Scene} scene
 */
export function draw(stage, controls, line, scene) {
  // Advice gives cards away, so a hidden hand gets none.
  const wanted = stage.hints() && !scene.hidden;
  const advice = wanted && !stage.pending() ? advise(scene.round, scene.log, stage.nameOf) : null;
  const answer = advice?.answer;
  const isPicked = !scene.deciding && scene.picked !== null && answer?.card === scene.picked;
  line.hidden = !wanted;
  // The last words stay while a move is on its way, so that the table keeps its size.
  if (advice || !wanted) setText(line, isPicked ? gettext("Now tap Play.") : (advice?.text ?? ""));
  const next = answer && controls.querySelector(buttonFor(answer, scene.deciding, isPicked));
  for (const button of all("button", controls)) button.classList.toggle("advised", button === next);
}

/** @param {Answer} answer @param {Decision | null} deciding @param {boolean} isPicked */
function buttonFor(answer, deciding, isPicked) {
  if (deciding) {
    const index = deciding.choices.findIndex((choice) => isSame(choice.answer, answer));
    return `.gob-choices > :nth-child(${index + 1})`;
  }
  if (answer.action === "accuse") return ".gob-moves .danger";
  if (answer.action === "pass") return ".gob-moves .button:not(.danger):not(.primary)";
  return isPicked ? ".gob-moves .primary" : `.gob-hand [data-key="${answer.card}"]`;
}

/** @param {Answer | undefined} offered @param {Answer} wanted */
function isSame(offered, wanted) {
  const sent = new Map(Object.entries(offered ?? {}));
  return Object.entries(wanted).every(([key, value]) => sent.get(key) === value);
}
