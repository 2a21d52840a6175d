// The room's all-time points, which count up and change places when a round ends.

import { byId, el } from "../lib/dom.js";
import { ngettext } from "../lib/i18n.js";
import { animate, moving } from "../lib/motion.js";
import { avatar, nameLabel } from "./avatar.js";
import { recentResult } from "./result.js";

const MOVE_AFTER_MS = 1500;
const MOVE_MS = 900;

/** @param {import("./session.js").Session} session */
export function showTotals(session) {
  let drawn = "";
  session.watch((room, { ended }) => {
    const round = session.round?.with_bots ? null : recentResult(session);
    const gains = new Map(round?.seats.map(({ member }, seat) => [member, round.points?.[seat]]));
    const totals = room.totals.filter(({ rounds }) => rounds > 0);
    const content = JSON.stringify([totals, [...gains]]);
    if (content === drawn) return;
    drawn = content;
    const rows = totals.map((total) => makeRow(total, gains.get(total.member) ?? 0));
    byId("totals-panel").hidden = rows.length === 0;
    byId("totals").replaceChildren(...rows.map(({ item }) => item));
    if (ended && moving()) moveFromBefore(rows);
  });
}

/** @param {import("../types.js").Total} total @param {number} gain */
function makeRow(total, gain) {
  const figure = el("span", { class: "points" }, String(total.points));
  const record = [
    ngettext("%(count)s round", "%(count)s rounds", total.rounds),
    ngettext("%(count)s win", "%(count)s wins", total.wins),
  ];
  const item = el(
    "li",
    {},
    el("span", { class: "place" }, String(total.place)),
    avatar(total),
    el("span", { class: "grow" }, nameLabel(total.name), el("small", {}, record.join(" · "))),
    gain > 0 && el("span", { class: "gain" }, `+${gain}`),
    figure,
  );
  return { item, figure, before: total.points - gain, after: total.points };
}

/** @param {ReturnType<typeof makeRow>[]} rows */
function moveFromBefore(rows) {
  const tops = rows.map(({ item }) => item.offsetTop);
  const oldOrder = [...rows].sort((a, b) => b.before - a.before);
  rows.forEach((row, place) => {
    const offset = tops[oldOrder.indexOf(row)] - tops[place];
    const frames = [{ translate: `0 ${offset}px` }, { translate: "0 0" }];
    const slide = animate(row.item, frames, { duration: MOVE_MS, delay: MOVE_AFTER_MS });
    const count = () => {
      const progress = slide?.effect?.getComputedTiming().progress ?? 1;
      row.figure.textContent = String(Math.round(row.before + (row.after - row.before) * progress));
      if (progress < 1) requestAnimationFrame(count);
    };
    count();
  });
}
