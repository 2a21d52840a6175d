// The rules that the host has chosen, for everyone to read.

import { byId, el, outdated } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadGame } from "../room/games.js";
import { rulesChosen } from "../room/rules-chosen.js";

/** @param {import("../room/session.js").Session} session */
export function showRulesInForce(session) {
  const list = el("dl", { class: "stack" });
  const summary = el("summary", {}, gettext("Rules in force"));
  const panel = el(
    "details",
    { class: "panel", id: "rules-in-force", hidden: true },
    summary,
    list,
  );
  byId("invite").before(panel);

  session.watch(async (room) => {
    const game = await loadGame(room.settings.game);
    if (room !== session.room) return;
    const rules = rulesChosen(game, room.settings);
    if (!outdated(list, rules)) return;
    panel.hidden = rules.length === 0;
    list.replaceChildren(
      ...rules.map(([rule, meaning]) => el("div", {}, el("dt", {}, rule), el("dd", {}, meaning))),
    );
  });
}
