// Tonight's points, or else the season's. They count up and change places when a round ends.

import { all, el } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { animate, moving, showerPetals } from "../lib/motion.js";
import { button, redrawRegions, region } from "../lib/region.js";
import { avatar, nameLabel } from "./avatar.js";
import { toast } from "./notices.js";
import { placesGained } from "./places.js";
import { amendmentNotes, pointsNow, signed } from "./result.js";
import { isTonight, recentResult, roomPage } from "./view.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "./session.js" */

const MOVE_AFTER_MS = 1500;
const MOVE_MS = 900;

/** @type {string | null} The period chosen on a big screen, until the next round. */
let chosen = null;
/** The news of a season that ended while this page was open. */
let champion = "";

/** @param {Session} session */
export function showTotals(session) {
  /** @type {Room | null} */
  let before = null;
  session.watch((room, { dealt, ended }) => {
    if (dealt || ended) chosen = null;
    if (dealt) champion = "";
    if (before && room.season > before.season) crownChampion(before);
    before = room;
  });
  // In a round a phone has them in its menu.
  region(session, "tonight", (room) => !(session.live && session.me) && totals(room, session));
  session.watch((_, { ended }) => ended && moving() && moveFromBefore(all("#totals li")));
}

/** @param {Room} room @param {Session} session */
export function totals(room, session) {
  const period = chosen ?? (isTonight(session) ? "evening" : "season");
  const tonight = room.evening?.standings ?? [];
  const standings = period === "evening" ? tonight : room.season_standings;
  const round = recentResult(session);
  const gains = new Map(
    round?.seats.map(({ member }, seat) => [member, pointsNow(session, round, seat)]),
  );
  // The result gives its own round's reasons.
  const amended = (room.evening?.amendments ?? []).filter((it) => it.round !== round?.number);
  const notes = period === "evening" ? amendmentNotes(session, amended) : [];
  if (tonight.length + room.season_standings.length + notes.length === 0 && !champion) return null;
  const moves = placesGained(standings, gains);
  const rows = standings.map((each) =>
    row(each, gains.get(each.member) ?? 0, moves.get(each.member) ?? 0, session),
  );
  const list = el("ol", { class: "scores", id: "totals" }, ...rows);
  list.style.setProperty("--rows", String(rows.length));
  return el(
    "section",
    { class: "panel totals", id: "totals-panel", "aria-label": gettext("Points") },
    champion && el("b", { id: "champion" }, champion),
    heading(room, session, period),
    list,
    ...[...notes, countdown(room)].map((note) => note && el("small", {}, note)),
    rows.length === 0 && el("small", {}, gettext("No points yet.")),
  );
}

/** @param {Room} room */
function countdown({ evenings_left: count, season }) {
  if (!count) return null;
  const left = ngettext("%(count)s evening to go", "%(count)s evenings to go", count);
  return `${gettext("Season %(number)s", { number: season })}: ${left}`;
}

/** A phone leads to the leaderboard, which a big screen cannot. @param {Room} room @param {Session} session @param {string} period */
function heading(room, session, period) {
  /** @type {Record<string, string>} */
  const titles = {
    evening: isTonight(session) ? gettext("Tonight") : gettext("Last evening"),
    season: gettext("Season %(number)s", { number: room.season }),
  };
  if (session.me) {
    const href = roomPage(session, "leaderboard/");
    const link = el("a", { class: "quiet button", href }, gettext("Leaderboard"));
    return el("header", {}, el("h2", {}, titles[period]), link);
  }
  const tabs = Object.entries(titles).map(([name, title]) => {
    const choose = () => {
      chosen = name;
      redrawRegions();
    };
    const pressed = String(name === period);
    return button({ class: null, id: `show-${name}`, "aria-pressed": pressed }, choose, title);
  });
  return el("div", { class: "segments" }, ...tabs);
}

/** @param {Room} room As it was when its season ended. */
function crownChampion({ season, season_standings }) {
  const people = season_standings.filter(({ bot }) => !bot);
  const champions = people.filter(({ points }) => points === people[0].points);
  if (!people.some(({ points }) => points)) return;
  const name = champions.map((each) => isolate(each.name)).join(", ");
  champion = `🏆 ${gettext("Champion of season %(season)s: %(name)s", { season, name })}`;
  toast(champion);
  showerPetals(0);
}

/**
 * @param {import("../messages.js").Standing} standing @param {number} gain @param {number} moved
 * @param {Session} session
 */
function row(standing, gain, moved, session) {
  const { member, points, bot } = standing;
  const marks = [member === session.room?.you && "you", !session.person(member).online && "away"];
  return el(
    "li",
    {
      class: marks.filter(Boolean).join(" "),
      "data-key": member,
      "data-before": points - gain,
      "data-points": points,
    },
    el("span", { class: "place" }, bot ? "–" : String(standing.place)),
    avatar(standing),
    el("span", { class: "grow" }, nameLabel(standing.name), moved !== 0 && movement(moved)),
    gain !== 0 && el("span", { class: gain > 0 ? "gain" : "gain loss" }, signed(gain)),
    el("span", { class: "points", "data-key": "points" }, String(points)),
  );
}

/** @param {number} moved */
function movement(moved) {
  const count = Math.abs(moved);
  const said =
    moved > 0
      ? ngettext("Up %(count)s place", "Up %(count)s places", count)
      : ngettext("Down %(count)s place", "Down %(count)s places", count);
  const about = { class: moved > 0 ? "moved up" : "moved", role: "img", "aria-label": said };
  return el("span", about, `${moved > 0 ? "▲" : "▼"}${count}`);
}

/** @param {HTMLElement[]} rows */
function moveFromBefore(rows) {
  const tops = rows.map((item) => item.offsetTop);
  const oldOrder = [...rows].sort((a, b) => Number(b.dataset.before) - Number(a.dataset.before));
  rows.forEach((item, place) => {
    const offset = tops[oldOrder.indexOf(item)] - tops[place];
    const frames = [{ transform: `translateY(${offset}px)` }, { transform: "none" }];
    const slide = animate(item, frames, { duration: MOVE_MS, delay: MOVE_AFTER_MS });
    for (const arrow of all(".moved", item)) {
      animate(arrow, [{ opacity: 0 }, {}], { duration: MOVE_MS, delay: MOVE_AFTER_MS });
    }
    const [figure] = all(".points", item);
    const count = () => {
      const progress = slide?.effect?.getComputedTiming().progress ?? 1;
      const [before, after] = [Number(item.dataset.before), Number(item.dataset.points)];
      figure.textContent = String(Math.round(before + (after - before) * progress));
      if (progress < 1) requestAnimationFrame(count);
    };
    count();
  });
}
