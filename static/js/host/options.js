// The chosen game's own options, as the host's controls.

import { all, byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadGame } from "../room/games.js";
import { byVote, chosenPreset } from "../room/rules-chosen.js";
import { controlSetter } from "./controls.js";

/** @import { Game, Option, Room } from "../types.js" */

const PRESET = "preset";
/** No choice has this value, so none is ticked and any of them can be chosen. */
const NONE = "";

/** @param {import("../room/session.js").Session} session */
export function runOptions(session) {
  const place = byId("options");
  const setControls = controlSetter(session);

  place.addEventListener("change", (event) => {
    event.stopPropagation();
    const { name, value, checked, type } = /** @type {HTMLInputElement} */ (event.target);
    const single = { [name]: type === "checkbox" ? checked : value };
    session.send({
      type: "settings",
      options: name === PRESET ? session.room?.presets[value] : single,
    });
  });

  session.watch(async (room) => {
    const game = await loadGame(room.settings.game);
    if (room !== session.room) return;
    const { game: slug, options, voted } = room.settings;
    if (place.dataset.game !== slug) {
      place.dataset.game = slug;
      place.replaceChildren(...controls(game, room.presets));
    }
    const outvoted = Object.fromEntries(Object.keys(voted).map((key) => [key, NONE]));
    setControls(place, { ...options, ...outvoted, [PRESET]: chosenPreset(room) ?? NONE });
    for (const field of /** @type {HTMLInputElement[]} */ (all("[name]", place))) {
      const wanted =
        field.name === PRESET ? room.presets[field.value] : { [field.name]: field.value };
      const endsNight = Object.entries(wanted).some(
        ([key, value]) => isHeldByNight(game.options[key], room) && value !== options[key],
      );
      field.disabled = session.live !== null || endsNight;
    }
    for (const note of all("[data-note]", place)) {
      setText(note, noteOn(note.dataset.note ?? "", game, room));
    }
  });
}

/** The options that the presets set are folded away behind them. @param {Game} game @param {Room["presets"]} presets */
function controls(game, presets) {
  const inPresets = new Set(Object.values(presets).flatMap(Object.keys));
  /** @param {boolean} folded */
  const singles = (folded) =>
    Object.entries(game.options).flatMap(([key, option]) =>
      inPresets.has(key) === folded ? control(key, option) : [],
    );
  if (inPresets.size === 0) return singles(false);
  const offered = Object.keys(presets).map((name) => ({
    value: name,
    ...(game.presets[name] ?? { label: name }),
  }));
  return [
    sideBySide(PRESET, [gettext("Table rules"), el("small", { "data-note": PRESET })], offered),
    el(
      "details",
      {},
      el("summary", {}, gettext("Change single rules")),
      el("div", { class: "stack" }, ...singles(true)),
    ),
    ...singles(false),
  ];
}

/** @param {string} name @param {Option} option */
function control(name, { label, detail, choices, meanings }) {
  const title = [label, detail && el("small", {}, detail), el("small", { "data-note": name })];
  const offered = Object.entries(choices ?? {}).map(([value, label]) => ({
    value,
    label,
    detail: meanings?.[value],
  }));
  if (offered.length === 2) return sideBySide(name, title, offered);
  const field = choices
    ? el(
        "select",
        { class: "field", name },
        ...offered.map(({ value, label }) => el("option", { value }, label)),
      )
    : el("input", { type: "checkbox", role: "switch", name });
  return el("label", { class: "setting" }, el("span", {}, ...title), field);
}

/**
 * All in sight, so that none is the lesser choice.
 * @param {string} name @param {(Node | string | undefined)[]} title
 * @param {{value: string, label: string, detail?: string}[]} offered
 */
function sideBySide(name, title, offered) {
  const buttons = offered.map(({ value, label, detail }) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value }),
      el("span", {}, el("b", {}, label), detail),
    ),
  );
  return el(
    "fieldset",
    { class: "choices" },
    el("legend", { class: "label" }, ...title),
    ...buttons,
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
