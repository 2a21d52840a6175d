// The rules that the host has chosen, for everyone to read.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { chosenGame } from "../room/games.js";
import { rulesChosen } from "../room/rules-chosen.js";

/** @import { Room } from "../types.js" */

/** @param {Room} room */
export function rulesInForce(room) {
  const game = chosenGame(room);
  const rules = (game ? rulesChosen(game, room.settings) : []).map(([rule, meaning]) =>
    el("div", {}, el("dt", {}, rule), el("dd", {}, meaning)),
  );
  return rules.length > 0 && el("dl", { class: "panel", id: "rules-in-force" }, ...rules);
}

/** In a tab of its own, so that the reader stays at the table. @param {Room} room */
export function rulesLink({ settings }) {
  const href = `/how-to-play/${settings.game}/`;
  return el("a", { class: "quiet button grow", href, target: "_blank" }, gettext("How to play"));
}
