// The game's options as they stand, in words.

import { gettext } from "../lib/i18n.js";

/** @import { Game, Room } from "../types.js" */

/** The preset whose options are all chosen. @param {Pick<Room, "presets" | "settings">} room */
export function chosenPreset({ presets, settings }) {
  const matches = (/** @type {string} */ name) =>
    Object.entries(presets[name]).every(([key, value]) => settings.options[key] === value);
  return Object.keys(presets).find(matches);
}

/**
 * A switch that is off is left out.
 * @param {Pick<Game, "options">} game @param {Room["settings"]} settings
 * @returns {[rule: string, meaning: string][]}
 */
export function rulesChosen(game, { options, voted }) {
  return Object.entries(game.options).flatMap(([key, option]) => {
    const { label, detail = "", choices, meanings } = option;
    const agreed = byVote(key, option, voted);
    if (agreed) return [[label, agreed]];
    if (!choices) return options[key] ? [[label, detail]] : [];
    const value = String(options[key]);
    return [[`${label}: ${choices[value]}`, meanings?.[value] ?? detail]];
  });
}

/** @param {string} key @param {import("../types.js").Option} option @param {Record<string, unknown>} voted */
export function byVote(key, option, voted) {
  if (!voted[key] || !option.voted) return "";
  return gettext("By the table’s vote: %(choice)s", { choice: option.voted(voted[key]) });
}
