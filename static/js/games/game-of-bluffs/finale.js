// The story around a round's result, and what is said beside each score.

import { el } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { sentence } from "./narration.js";
import { jokeFrom, verdict, whatItCosts, whoLost } from "./outcome.js";

/** @import { NameOf } from "../../types.js" */
/** @import { TrickEvent, TrickRound } from "./types.js" */
/** @typedef {{kind: string, text: string, leading?: boolean}} Line */

/**
 * Only the few `leading` lines go above the winner and the scores, which must stay in sight.
 * @param {TrickEvent[]} log @param {NameOf} nameOf
 * @returns {Line[]}
 */
export function story(log, nameOf) {
  const losers = log.filter(({ kind }) => kind === "loser").length;
  // With no vote to wait for, the last drinks are served as the table goes.
  const lastServing = log.some(({ kind }) => kind === "verdict") ? "verdict" : "owed";
  const lines = log.flatMap((event) => {
    const { kind } = event;
    if (kind === "loser") {
      const [text, ...more] = whoLost(event, nameOf);
      return [
        { kind, text, leading: true },
        ...more.map((text) => ({ kind: "why", text, leading: losers === 1 })),
        ...whatItCosts(event, nameOf).map((text) => ({ kind: "why", text })),
      ];
    }
    if (kind === "verdict") {
      const whose = gettext("%(name)s’s answer:", { name: nameOf(event.loser ?? 0) });
      const text = losers > 1 ? `${whose} ${verdict(event)}` : verdict(event);
      const joke = jokeFrom(nameOf(event.seat), event.bot);
      return [
        { kind, text, leading: losers === 1 },
        { kind: "why", text: joke },
      ];
    }
    const told =
      kind === "negatives" ||
      (kind === "drinks" && event.why === lastServing) ||
      (kind === "leave" && event.skips);
    return told ? [{ kind, text: sentence(event, nameOf) }] : [];
  });
  if (losers > 0) return lines;
  return [
    {
      kind: "verdict",
      text: gettext("Too few were left standing, so nobody loses."),
      leading: true,
    },
  ];
}

/** @param {TrickEvent[]} log @param {NameOf} nameOf @param {HTMLElement[]} jokes Those typed. */
export function drawFinale(log, nameOf, jokes) {
  const lines = story(log, nameOf)
    .filter(({ leading }) => leading)
    .map(paragraph);
  const typed = jokes.length > 0 && el("div", { class: "gob-speech" }, ...jokes);
  return el("div", { class: "gob-finale" }, ...lines, typed);
}

/** @type {import("./index.js").GameOfBluffs["epilogue"]} */
export function epilogue(log, nameOf) {
  const lines = story(log, nameOf).filter(({ leading }) => !leading);
  return lines.length > 0 ? el("div", { class: "gob-finale" }, ...lines.map(paragraph)) : null;
}

/** @param {Line} line */
function paragraph({ kind, text }) {
  return el("p", { "data-kind": kind }, text);
}

/** Why a seat's points are not its positives. @param {TrickRound} round @param {number} index */
export function scoreNote({ seats, questions, question }, index) {
  const { left, positives, unearned = 0 } = seats[index];
  const lost = (questions ?? [question]).some((each) => each?.loser === index);
  if (!left && !lost) {
    return unearned ? gettext("Won by a stand-in, not scored: %(count)s", { count: unearned }) : "";
  }
  const forfeited = ngettext(
    "%(count)s positive forfeited",
    "%(count)s positives forfeited",
    positives,
  );
  return [lost && gettext("Lost"), positives > 0 && forfeited].filter(Boolean).join(" · ");
}
