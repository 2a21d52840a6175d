// One line that sums up the game, and whatever the host has changed from the usual.

import { gettext, ngettext } from "../lib/i18n.js";
import { chosenGame } from "./games.js";
import { chosenPreset } from "./rules-chosen.js";
import { gameTitle } from "./screens.js";
import { isTonight } from "./view.js";

/** @import { Room } from "../types.js" */

const USUAL_TURN_SECONDS = 25;

/** @param {Room} room @param {import("./session.js").Session} session */
export function terms(room, session) {
  const { options, voted, play_to_rounds, play_to_points, locked } = room.settings;
  const hasTarget = !((room.evening?.extended || room.evening?.podium) && isTonight(session));
  const rounds = ngettext("Playing %(count)s round", "Playing %(count)s rounds", play_to_rounds);
  const parts = [
    gameTitle(room),
    chosenGame(room)?.terms(options, voted, chosenPreset(room)),
    hasTarget && play_to_rounds && rounds,
    hasTarget && play_to_points && gettext("First to %(count)s points", { count: play_to_points }),
    ...(room.practice ? [] : unusual(room.settings)),
    locked && `🔒 ${gettext("Locked")}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Room["settings"]} settings */
function unusual({ turn_seconds: count, seating, mode, hints, mind_seats, watchers_speak }) {
  // A room that is made for people far apart starts with shuffled seats.
  const isUsual = seating === "arrival" || (seating === "shuffle" && mode === "door");
  return [
    count !== USUAL_TURN_SECONDS && gettext("%(count)s seconds", { count }),
    !isUsual && `${gettext("Seats")}: ${seatings()[seating]}`,
    hints && gettext("Hints"),
    mind_seats && gettext("Bots stand in"),
    watchers_speak && mode === "door" && gettext("Watchers may speak"),
  ];
}

export function seatings() {
  return {
    arrival: gettext("As people arrive"),
    shuffle: gettext("Shuffled each deal"),
    arranged: gettext("As we are sitting"),
  };
}
