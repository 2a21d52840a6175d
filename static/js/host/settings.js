// The host's sheet: the game, the people, the evening and the table. In a round it is in the menu.

import { byId, el } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { openNight } from "../room/night.js";
import { seatings } from "../room/terms.js";
import { roomPage } from "../room/view.js";
import { asAtHome, list, toggle } from "./fields.js";
import { longerClocks } from "./longer-clocks.js";
import { gameOptions } from "./options.js";
import { peopleControls } from "./people-list.js";
import { planButton } from "./planning.js";
import { seatOrder } from "./seating.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

const ROUNDS = [3, 5, 7, 10];
const POINTS = [50, 100, 150, 200];
const TURN_SECONDS = [5, 10, 15, 25, 40, 60, 90, 120];

/** @param {Room} room @param {Session} session */
export function hostsControls(room, session) {
  const href = roomPage(session, "manage/");
  const evening = [
    targetField(room, session),
    el("p", { class: "label" }, gettext("Next evening")),
    planButton(room, session),
  ];
  const { main, singleRules } = session.live ? {} : gameOptions(room, session);
  return el(
    "form",
    { class: "stack", id: "settings", autocomplete: "off" },
    !session.live && section("game", "", [...game(room, session), main]),
    section("people", gettext("People"), [
      ...peopleControls(room, session),
      switchFor("locked", gettext("Lock the room to newcomers"), session),
    ]),
    !room.practice && section("evening", gettext("The evening"), evening),
    section("table", gettext("The table"), table(room, session)),
    singleRules && section("rules", gettext("Change single rules"), [singleRules]),
    el("a", { class: "quiet button", href }, gettext("Manage the room")),
  );
}

/** @param {string} key @param {string} title @param {import("../lib/dom.js").Child[]} controls */
function section(key, title, controls) {
  const heading = title && el("h3", { class: "heading" }, title);
  return el("section", { class: "panel", "data-key": key }, heading, ...controls);
}

/** @param {Room} room @param {Session} session */
function game(room, session) {
  const choice = asAtHome(byId("game-choices"), room.settings.game, (game) =>
    session.send({ type: "settings", game }),
  );
  const isHeld = openNight(room) !== null;
  choice.toggleAttribute("disabled", isHeld);
  return [choice, isHeld && el("small", {}, gettext("To change the game, end the night first."))];
}

/** @param {Room} room @param {Session} session */
function targetField({ settings }, session) {
  // A program may have set any.
  const chosen = `${settings.play_to_rounds}/${settings.play_to_points}`;
  const usual = ["0/0", ...ROUNDS.map((it) => `${it}/0`), ...POINTS.map((it) => `0/${it}`)];
  const choices = [...new Set([...usual, chosen])].map((value) => {
    const [rounds, points] = value.split("/").map(Number);
    const ends = [
      rounds && ngettext("After %(count)s round", "After %(count)s rounds", rounds),
      points && gettext("At %(count)s points", { count: points }),
    ];
    return { value, label: ends.filter(Boolean).join(" / ") || gettext("When I say") };
  });
  return list([gettext("The evening ends")], { name: "ends" }, choices, chosen, (value) => {
    const [play_to_rounds, play_to_points] = value.split("/").map(Number);
    session.send({ type: "settings", play_to_rounds, play_to_points });
  });
}

/** @param {Room} room @param {Session} session */
function table(room, session) {
  const { mode, seating, turn_seconds } = room.settings;
  // A program may have set any length.
  const lengths = [...new Set([...TURN_SECONDS, turn_seconds])].sort((a, b) => a - b);
  return [
    asAtHome(byId("mode-choices"), mode, (mode) => session.send({ type: "settings", mode })),
    mode === "door" && switchFor("watchers_speak", gettext("Let watchers speak"), session),
    list(
      [gettext("Seats")],
      { name: "seating" },
      Object.entries(seatings()).map(([value, label]) => ({ value, label })),
      seating,
      (seating) => session.send({ type: "settings", seating }),
    ),
    seating === "arranged" && seatOrder(room, session),
    list(
      [gettext("Turn length")],
      { name: "turn_seconds", disabled: session.live !== null },
      lengths.map((count) => ({ value: count, label: gettext("%(count)s seconds", { count }) })),
      turn_seconds,
      (seconds) => session.send({ type: "settings", turn_seconds: Number(seconds) }),
    ),
    switchFor("mind_seats", gettext("A bot minds the seat of anyone who drops"), session),
    switchFor("hints", gettext("Hints for first-timers"), session),
    longerClocks(room, session),
  ];
}

/** @param {"locked" | "hints" | "mind_seats" | "watchers_speak"} name @param {string} label @param {Session} session */
function switchFor(name, label, session) {
  const checked = session.room?.settings[name];
  return toggle([label], { name, checked }, (on) => session.send({ type: "settings", [name]: on }));
}
