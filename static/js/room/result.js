// How the round ended, and how each player's points were made.

import { byId, el, icon, outdated, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { pop, showerPetals } from "../lib/motion.js";
import { avatar, nameLabel } from "./avatar.js";
import { announce } from "./notices.js";
import { outcome } from "./outcome.js";

/** @import { Amendment } from "../messages.js" */
/** @import { Game, Round } from "../types.js" */
/** @import { Session } from "./session.js" */

const EVENING_GAP_MS = 4 * 60 * 60 * 1000;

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

/** @param {Session} session @param {Round} round */
function amendmentsTo({ room }, { number }) {
  return (room?.evening?.amendments ?? []).filter(({ round }) => round === number);
}

/** With the operator's changes. @param {Session} session @param {Round} round @param {number} seat */
export function pointsNow(session, round, seat) {
  const own = amendmentsTo(session, round).filter((it) => it.member === round.seats[seat].member);
  return own.reduce((sum, { points }) => sum + points, round.points?.[seat] ?? 0);
}

/** A void is one sentence, though it has a row for each player. @param {Session} session @param {Amendment[]} amendments */
export function amendmentNotes(session, amendments) {
  const notes = amendments.map((each) => {
    const { round: number, member, points } = each;
    const what = each.void
      ? gettext("Round %(number)s voided", { number })
      : `${gettext("Round %(number)s corrected", { number })} (${isolate(session.person(member).name)} ${signed(points)})`;
    return `${what}: ${isolate(each.reason)}`;
  });
  return [...new Set(notes)];
}

/** @param {Session} session */
export function showResult(session) {
  session.watch((_, { ended }) => {
    const round = recentResult(session);
    byId("result").hidden = !round;
    if (!round || !session.game) return;
    const names = round.seats.map((_, seat) => session.nameOf(seat));
    const amendments = amendmentsTo(session, round);
    if (!outdated(byId("result"), round.number, names, amendments)) return;
    const isVoid = amendments.some((each) => each.void);
    const isUncounted = round.closed || isVoid;
    const finale = isUncounted ? null : session.game.finale(session.log, session.nameOf, ended);
    const title = byId("result-title");
    byId("finale").replaceChildren(...(finale ? [finale] : []));
    const epilogue = isUncounted ? null : session.game.epilogue(session.log, session.nameOf);
    byId("epilogue").replaceChildren(...(epilogue ? [epilogue] : []));
    setText(title, isVoid ? gettext("This round does not count.") : headline(round, session));
    const reasons = [cause(round, session), ...amendmentNotes(session, amendments)];
    setText(byId("result-cause"), reasons.filter(Boolean).join(" · "));
    byId("scores").replaceChildren(...(isUncounted ? [] : scoreRows(round, session, session.game)));
    if (!ended) return;
    byId("result").parentElement?.scrollTo(0, 0);
    title.focus({ preventScroll: true });
    announce(headline(round, session));
    pop(title);
    if (round.scores?.some(({ won }) => won)) showerPetals(0);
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
    points: pointsNow(session, round, seat),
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
