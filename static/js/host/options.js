// The chosen game's own options, as the host's controls.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { chosenGame } from "../room/games.js";
import { byVote, chosenPreset } from "../room/rules-chosen.js";
import { list, sideBySide, toggle } from "./fields.js";

/** @import { Game, Option, Room } from "../types.js" */
/** @typedef {(options: Record<string, string | boolean>) => unknown} Choose */

const PRESET = "preset";

/**
 * The main choices, and apart from them the single rules that a preset sets together.
 * @param {Room} room @param {import("../room/session.js").Session} session
 */
export function gameOptions(room, session) {
  const game = chosenGame(room);
  if (!game) return {};
  /** @type {Choose} */
  const choose = (options) => session.send({ type: "settings", options });
  const inPresets = new Set(Object.values(room.presets).flatMap(Object.keys));
  /** @param {boolean} preset */
  const singles = (preset) =>
    Object.keys(game.options)
      .filter((key) => inPresets.has(key) === preset)
      .map((key) => single(key, game, room, choose));
  const hasPresets = inPresets.size > 0;
  const style = "options region stack";
  return {
    main: el(
      "div",
      { class: style, id: "options" },
      hasPresets && presets(game, room, choose),
      ...singles(false),
    ),
    singleRules: hasPresets && el("div", { class: style, id: "single-rules" }, ...singles(true)),
  };
}

/** @param {Game} game @param {Room} room @param {Choose} choose */
function presets(game, room, choose) {
  const offered = Object.entries(room.presets).map(([value, options]) => ({
    ...(game.presets[value] ?? { label: value }),
    value,
    disabled: wouldEndNight(options, game, room),
  }));
  const title = [gettext("Table rules"), el("small", {}, noteOn(PRESET, game, room))];
  return sideBySide(title, PRESET, offered, chosenPreset(room), (it) => choose(room.presets[it]));
}

/** @param {string} name @param {Game} game @param {Room} room @param {Choose} choose */
function single(name, game, room, choose) {
  const { label, detail, choices, meanings } = game.options[name];
  const { options, voted } = room.settings;
  const title = [
    label,
    detail && el("small", {}, detail),
    el("small", {}, noteOn(name, game, room)),
  ];
  const changed = (/** @type {string | boolean} */ value) => choose({ [name]: value });
  const about = { name, disabled: isHeldByNight(game.options[name], room) };
  if (!choices) return toggle(title, { ...about, checked: options[name] === true }, changed);
  const offered = Object.entries(choices).map(([value, label]) => ({
    value,
    label,
    detail: meanings?.[value],
    disabled: wouldEndNight({ [name]: value }, game, room),
  }));
  // After the table's vote none is ticked, so that any of them can be chosen.
  const chosen = name in voted ? null : options[name];
  return offered.length === 2
    ? sideBySide(title, name, offered, chosen, changed)
    : list(title, about, offered, chosen, changed);
}

/** @param {Record<string, unknown>} wanted @param {Game} game @param {Room} room */
function wouldEndNight(wanted, game, room) {
  return Object.entries(wanted).some(
    ([key, value]) =>
      isHeldByNight(game.options[key], room) && value !== room.settings.options[key],
  );
}

/** What the control cannot show by itself. @param {string} name @param {Game} game @param {Room} room */
function noteOn(name, game, room) {
  const isPreset = name === PRESET;
  const covered = isPreset ? Object.values(game.options) : [game.options[name]];
  if (covered.some((option) => isHeldByNight(option, room))) {
    return gettext("To play single deals, end the night first.");
  }
  if (isPreset) return chosenPreset(room) ? "" : gettext("You have changed single rules.");
  const [option] = covered;
  const { options, voted } = room.settings;
  const isList = Object.keys(option.choices ?? {}).length > 2;
  return byVote(name, option, voted) || (isList && option.meanings?.[String(options[name])]) || "";
}

/** @param {Option | undefined} option @param {Room} room */
function isHeldByNight(option, { night }) {
  return option?.makesNight === true && night !== null && !night.over;
}
