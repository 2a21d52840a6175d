// "Sach ya jhooth?": a private guess at the last play, for anyone who is not on turn.

import { el, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { inEnglish, sentences } from "../../lib/meanings.js";
import { pop } from "../../lib/motion.js";
import { announce } from "../../room/notices.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */

/** @type {WeakMap<BluffEvent, boolean>} Whether each play was guessed to be a lie. */
export const guesses = new WeakMap();

/** The play that this viewer may guess at now. @param {BluffRound} round @param {BluffEvent[]} log */
export function openPlay({ claim, you, clocks }, log) {
  const mayGuess = claim?.open && claim.seat !== you && !clocks.some(({ seat }) => seat === you);
  return mayGuess ? log.findLast(({ kind }) => kind === "play") : undefined;
}

/**
 * The guesses at plays that were called: the words for a log that ends with one, and the tally.
 * @param {BluffEvent[]} log
 */
export function judge(log) {
  const moves = log.filter(({ kind }) => kind !== "leave");
  const settled = moves.flatMap((event, index) =>
    event.kind === "showdown" && guesses.has(moves[index - 1])
      ? [{ event, right: guesses.get(moves[index - 1]) === event.lied }]
      : [],
  );
  const latest = settled.find(({ event }) => event === moves.at(-1));
  const score = { right: settled.filter(({ right }) => right).length, count: settled.length };
  const words = latest?.right ? gettext("✓ You guessed right!") : gettext("✕ You guessed wrong.");
  return {
    verdict: latest ? words : "",
    tally: score.count ? gettext("%(right)s of %(count)s right this round", score) : "",
  };
}

/** @param {import("../../types.js").Sideline} sideline */
export function mountGuess(sideline) {
  const [title, detail] = [el("b", { id: "guess-title" }), el("small")];
  const choices = [gettext("Sach"), gettext("Jhooth")].map((label) =>
    el("button", { class: "button" }, label),
  );
  const root = el(
    "div",
    { class: "guess", role: "group", "aria-labelledby": "guess-title" },
    choices[0],
    el("p", {}, title, detail),
    choices[1],
  );
  /** @type {[BluffRound, BluffEvent[]]} */
  let shown;

  function draw() {
    const [round, log] = shown;
    const play = openPlay(round, log);
    const { verdict: told, tally } = judge(log);
    sideline.element.classList.toggle("asking", Boolean(play || told));
    setText(title, play ? gettext("Sach ya jhooth?") : told);
    const about = sentences(inEnglish("True or lie?"), gettext("A private guess, for no points"));
    setText(detail, play || told ? tally || about : "");
    choices.forEach((button, lie) => {
      button.hidden = !play;
      button.setAttribute("aria-pressed", String(!!play && guesses.get(play) === Boolean(lie)));
    });
    return told;
  }

  choices.forEach((button, lie) => {
    button.addEventListener("click", () => {
      const play = openPlay(...shown);
      if (play) sideline.guess(play.n, Boolean(lie));
    });
  });
  sideline.element.replaceChildren(root);

  return {
    /** @param {BluffRound} round @param {BluffEvent[]} newEvents @param {BluffEvent[]} log */
    show(round, newEvents, log) {
      shown = [round, log];
      if (!draw() || !newEvents.some(({ kind }) => kind === "showdown")) return;
      pop(title);
      announce(`${title.textContent} ${detail.textContent}`);
    },

    /** @param {number} n @param {boolean} lie */
    guessed(n, lie) {
      const play = shown[1].find((event) => event.n === n);
      if (play) guesses.set(play, lie);
      draw();
    },
  };
}
