// How the round ended, and how each player's points were made.

import { byId, el, icon, outdated, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { pop, showerPetals } from "../lib/motion.js";
import { avatar, nameLabel } from "./avatar.js";
import { announce } from "./notices.js";
import { outcome } from "./outcome.js";

/** @import { Game, Round } from "../types.js" */
/** @import { Session } from "./session.js" */

const EVENING_GAP_MS = 4 * 60 * 60 * 1000;
const FINALE_MS = 1300;

/**
 * The round just played. Last week's is not shown.
 * @param {Session} session
 */
export function recentResult(session) {
  return session.round?.over && msSinceEnd(session) < EVENING_GAP_MS ? session.round : null;
}

/** @param {Session} session */
export function msSinceEnd({ round, roundReceivedAt }) {
  return (round?.ms_since_end ?? 0) + performance.now() - roundReceivedAt;
}

/** Points gained or lost, as "+3", "0" or "-3". @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points);
}

/** @param {Session} session */
export function showResult(session) {
  session.watch((_, { ended }) => {
    const round = recentResult(session);
    byId("result").hidden = !round;
    if (!round || !session.game) return;
    const names = round.seats.map((_, seat) => session.nameOf(seat));
    if (!outdated(byId("result"), round.number, names)) return;
    const finale = round.closed ? null : session.game.finale(session.log, session.nameOf, ended);
    const title = byId("result-title");
    byId("finale").replaceChildren(...(finale ? [finale] : []));
    const epilogue = round.closed ? null : session.game.epilogue(session.log, session.nameOf);
    byId("epilogue").replaceChildren(...(epilogue ? [epilogue] : []));
    setText(title, headline(round, session));
    setText(byId("result-cause"), cause(round, session));
    byId("scores").replaceChildren(
      ...(round.closed ? [] : scoreRows(round, session, session.game)),
    );
    if (!ended) return;
    byId("result").parentElement?.scrollTo(0, 0);
    title.focus({ preventScroll: true });
    announce(headline(round, session));
    pop(title, finale ? FINALE_MS : 0);
    if (round.scores?.some(({ won }) => won)) showerPetals(finale ? FINALE_MS : 0);
  });
}

/** @param {Round} round @param {Session} session */
function headline(round, session) {
  if (round.set_aside) {
    return gettext("Mandli could not read this round, so it was closed without points.");
  }
  if (round.ending?.cause === "cancelled") {
    return gettext("%(name)s cancelled the round.", {
      name: session.person(round.ending.member).name,
    });
  }
  const winners = (round.scores ?? []).flatMap(({ won }, seat) => (won ? [seat] : []));
  if (winners.length === 1 && winners[0] === round.you) return gettext("You win!");
  return outcome(round.closed, winners.map(session.nameOf));
}

/** @param {Round} round @param {Session} session */
function cause({ ending }, session) {
  if (!ending) return "";
  const { name } = session.person(ending.member);
  return {
    cancelled: gettext("Nobody gets points for it."),
    abandoned: gettext("Nobody came back to it for a day."),
    left: session.room?.night
      ? gettext("It ended early, because %(name)s sat down.", { name })
      : gettext("It ended early, because %(name)s left.", { name }),
    removed: gettext("It ended early, because the host removed %(name)s.", { name }),
  }[ending.cause];
}

/** @param {Round} round @param {Session} session @param {Game} game */
function scoreRows(round, session, game) {
  const seats = round.seats.map((state, seat) => ({
    ...state,
    person: session.seated(seat),
    note: game.scoreNote(round, seat),
    points: round.points?.[seat] ?? 0,
    ...(round.scores?.[seat] ?? { parts: {}, won: false }),
  }));
  const rows = seats.filter((_, seat) => round.scores?.[seat].played !== false);
  rows.sort((a, b) => b.points - a.points || Number(a.left) - Number(b.left) || a.cards - b.cards);
  return rows.map(({ person, note, points, parts, won, cards, left }) => {
    const reasons = [
      left && (session.room?.night ? gettext("Sat down") : gettext("Left")),
      !left && cards > 0 && ngettext("%(count)s card left", "%(count)s cards left", cards),
      ...Object.entries(parts).map(([key, part]) => `${game.scorePart(key, part)} ${signed(part)}`),
      note,
    ];
    const detail = el("small", {}, reasons.filter(Boolean).join(" · "));
    return el(
      "li",
      {},
      avatar(person, won && icon("cup")),
      el("span", { class: "grow" }, nameLabel(person.name), detail),
      el("span", { class: "points" }, signed(points)),
    );
  });
}
