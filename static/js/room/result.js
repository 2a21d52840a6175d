// How the round ended, and how each player's points were made.

import { byId, el, icon } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { pop, showerPetals } from "../lib/motion.js";
import { region } from "../lib/region.js";
import { avatar, nameLabel } from "./avatar.js";
import { announce } from "./notices.js";
import { outcome } from "./outcome.js";
import { isTonight, recentResult, viewOf } from "./view.js";

/** @import { Amendment } from "../messages.js" */
/** @import { Game, Round } from "../types.js" */
/** @import { Session } from "./session.js" */

const MOST_FACES = 4;

/** The round whose last words this page heard. They are never stored. */
let sawEnd = 0;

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
    return `${what}: ${isolate(each.reason)} (${isolate(each.author)})`;
  });
  return [...new Set(notes)];
}

/** @param {Session} session */
export function showResult(session) {
  session.watch((_, { ended }) => {
    if (ended) sawEnd = session.round?.number ?? 0;
  });
  region(session, "result", () => {
    const round = recentResult(session);
    return round && viewOf(session) === "result" && winners(round, session);
  });
  region(session, "story", ({ you }) => {
    const round = recentResult(session);
    // Nobody can scroll a television, so there the podium takes the story's place.
    const isCrowdedOut = you === null && viewOf(session) === "podium";
    return round && session.game && !isCrowdedOut && story(round, session, session.game);
  });
  session.watch((_, { ended }) => {
    const { round } = session;
    if (!ended || !round || viewOf(session) !== "result") return;
    const title = byId("result-title");
    byId("result").parentElement?.scrollTo(0, 0);
    title.focus({ preventScroll: true });
    announce(headline(round, session));
    pop(title);
    if (round.scores?.some(({ won }) => won)) showerPetals(0);
  });
}

/** @param {Round} round @param {Session} session */
function isVoid(round, session) {
  return amendmentsTo(session, round).some((each) => each.void);
}

/** @param {Round} round @param {Session} session */
function winners(round, session) {
  const seats = isVoid(round, session) ? [] : winningSeats(round).slice(0, MOST_FACES);
  const faces = seats.map((seat) => avatar(session.seated(seat), icon("cup")));
  const why = reasons(round, session);
  return [
    faces.length > 0 && el("div", { class: "faces" }, ...faces),
    el("h2", { id: "result-title", tabindex: -1 }, headline(round, session)),
    why && el("p", { id: "result-cause" }, why),
    !wasStaged(session) && finale(round, session),
  ];
}

/** How it ended, and each player's points. @param {Round} round @param {Session} session @param {Game} game */
function story(round, session, game) {
  const why = viewOf(session) === "podium" ? reasons(round, session) : null;
  // The podium has taken the winner's place.
  const recap = why !== null && el("p", {}, `${headline(round, session)} ${why}`);
  if (round.closed || isVoid(round, session)) return recap;
  const epilogue = game.epilogue(session.log, session.nameOf);
  const scores = el("ol", { class: "scores", id: "scores" }, ...scoreRows(round, session, game));
  const isFolded = session.me && isTonight(session) && session.room?.evening?.standings.length;
  const summary = el("summary", {}, gettext("This round’s points"));
  return el(
    "section",
    { class: "panel story" },
    recap,
    (recap || wasStaged(session)) && finale(round, session),
    epilogue && el("div", { id: "epilogue" }, epilogue),
    isFolded ? el("details", { class: "fold", id: "points" }, summary, scores) : scores,
  );
}

/** The table has just watched such an ending, so it gives way to the standings. @param {Session} session */
function wasStaged({ game, log, nameOf }) {
  return log.slice(-1).some((last) => game?.showdown(last, nameOf));
}

/** @param {Round} round @param {Session} session */
function finale(round, session) {
  if (round.closed || isVoid(round, session)) return null;
  const drawn = session.game?.finale(session.log, session.nameOf, round.number === sawEnd);
  return drawn && el("div", { id: "finale" }, drawn);
}

/** @param {Round} round @param {Session} session */
function reasons(round, session) {
  const notes = amendmentNotes(session, amendmentsTo(session, round));
  return [cause(round, session), ...notes].filter(Boolean).join(" · ");
}

/** @param {Round} round */
function winningSeats({ scores = [] }) {
  return scores.flatMap(({ won }, seat) => (won ? [seat] : []));
}

/** @param {Round} round @param {Session} session */
function headline(round, session) {
  if (isVoid(round, session)) return gettext("This round does not count.");
  if (round.set_aside) {
    return gettext("Mandli could not read this round, so it was closed without points.");
  }
  if (round.ending?.cause === "cancelled") {
    return gettext("%(name)s cancelled the round.", {
      name: session.person(round.ending.member).name,
    });
  }
  const seats = winningSeats(round);
  if (seats.length === 1 && seats[0] === round.you) return gettext("You win!");
  return outcome(round.closed, seats.map(session.nameOf));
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
    const made = [
      left && (session.room?.night ? gettext("Sat down") : gettext("Left")),
      !left && cards > 0 && ngettext("%(count)s card left", "%(count)s cards left", cards),
      ...Object.entries(parts).map(([key, part]) => `${game.scorePart(key, part)} ${signed(part)}`),
      note,
    ];
    const detail = el("small", {}, made.filter(Boolean).join(" · "));
    return el(
      "li",
      {},
      avatar(person, won && icon("cup")),
      el("span", { class: "grow" }, nameLabel(person.name), detail),
      el("span", { class: "points" }, signed(points)),
    );
  });
}
