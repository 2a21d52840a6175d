// Tonight's points and the season's, which count up and change places when a round ends.

import { byId, el, outdated, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { animate, moving, showerPetals } from "../lib/motion.js";
import { avatar, nameLabel } from "./avatar.js";
import { toast } from "./notices.js";
import { amendmentNotes, pointsNow, recentResult, signed } from "./result.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "./session.js" */

const MOVE_AFTER_MS = 1500;
const MOVE_MS = 900;

/** Whether the room's latest evening is this one. @param {Session} session */
export function isTonight(session) {
  return Boolean(session.room?.evening?.tonight);
}

/** @param {Session} session */
export function showTotals(session) {
  const tabs = { evening: byId("show-evening"), season: byId("show-season") };
  /** @type {string | null} The reader's own choice, until the next round. */
  let chosen = null;
  /** @type {Room | null} */
  let before = null;

  /** @param {Room} room @param {boolean} ended */
  function draw(room, ended) {
    const period = chosen ?? (isTonight(session) ? "evening" : "season");
    for (const [name, tab] of Object.entries(tabs)) {
      tab.setAttribute("aria-pressed", String(name === period));
    }
    setText(tabs.evening, isTonight(session) ? gettext("Tonight") : gettext("Last evening"));
    setText(tabs.season, gettext("Season %(number)s", { number: room.season }));
    const tonight = room.evening?.standings ?? [];
    const standings = period === "evening" ? tonight : room.season_standings;
    const round = recentResult(session);
    const gains = new Map(
      round?.seats.map(({ member }, seat) => [member, pointsNow(session, round, seat)]),
    );
    // The result gives its own round's reasons.
    const amended = (room.evening?.amendments ?? []).filter((it) => it.round !== round?.number);
    const notes = period === "evening" ? amendmentNotes(session, amended) : [];
    byId("amendments").replaceChildren(...notes.map((note) => el("p", {}, el("small", {}, note))));
    byId("totals-panel").hidden =
      tonight.length + room.season_standings.length + notes.length === 0;
    byId("no-totals").hidden = standings.length > 0;
    const list = byId("totals");
    if (!outdated(list, standings, [...gains])) return;
    const rows = standings.map((each) => makeRow(each, gains.get(each.member) ?? 0));
    list.replaceChildren(...rows.map(({ item }) => item));
    list.style.setProperty("--rows", String(rows.length));
    if (ended && moving()) moveFromBefore(rows);
  }

  for (const [name, tab] of Object.entries(tabs)) {
    tab.addEventListener("click", () => {
      chosen = name;
      if (session.room) draw(session.room, false);
    });
  }
  session.watch((room, { dealt, ended }) => {
    if (dealt || ended) chosen = null;
    if (dealt) setText(byId("champion"), "");
    if (before && room.season > before.season) crownChampion(before);
    before = room;
    draw(room, ended);
  });
}

/** @param {Room} room As it was when its season ended. */
function crownChampion({ season, season_standings }) {
  const people = season_standings.filter(({ bot }) => !bot);
  const champions = people.filter(({ points }) => points === people[0].points);
  if (!people.some(({ points }) => points)) return;
  const name = champions.map((each) => isolate(each.name)).join(", ");
  const news = `🏆 ${gettext("Champion of season %(season)s: %(name)s", { season, name })}`;
  toast(news);
  setText(byId("champion"), news);
  showerPetals(0);
}

/** @param {import("../messages.js").Standing} standing @param {number} gain */
function makeRow(standing, gain) {
  const figure = el("span", { class: "points" }, String(standing.points));
  const record = [
    ...(standing.bot ? [gettext("Bot")] : []),
    ngettext("%(count)s round", "%(count)s rounds", standing.rounds),
    ngettext("%(count)s win", "%(count)s wins", standing.wins),
  ];
  const item = el(
    "li",
    {},
    el("span", { class: "place" }, standing.bot ? "–" : String(standing.place)),
    avatar(standing),
    el("span", { class: "grow" }, nameLabel(standing.name), el("small", {}, record.join(" · "))),
    gain > 0 && el("span", { class: "gain" }, signed(gain)),
    figure,
  );
  return { item, figure, before: standing.points - gain, after: standing.points };
}

/** @param {ReturnType<typeof makeRow>[]} rows */
function moveFromBefore(rows) {
  const tops = rows.map(({ item }) => item.offsetTop);
  const oldOrder = [...rows].sort((a, b) => b.before - a.before);
  rows.forEach((row, place) => {
    const offset = tops[oldOrder.indexOf(row)] - tops[place];
    const frames = [{ transform: `translateY(${offset}px)` }, { transform: "none" }];
    const slide = animate(row.item, frames, { duration: MOVE_MS, delay: MOVE_AFTER_MS });
    const count = () => {
      const progress = slide?.effect?.getComputedTiming().progress ?? 1;
      row.figure.textContent = String(Math.round(row.before + (row.after - row.before) * progress));
      if (progress < 1) requestAnimationFrame(count);
    };
    count();
  });
}
