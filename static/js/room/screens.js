// Which screen is showing, and what it is called.

import { byId, setText } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { toast } from "./notices.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @type {{games: Record<string, string>, awards: Record<string, string[]>}} Translated. */
export const TITLES = JSON.parse(byId("titles").textContent ?? "");

/** @param {Room} room */
export function gameTitle(room) {
  return TITLES.games[room.settings.game];
}

/** @param {Session} session */
export function roomTitle(session) {
  const { settings, founder = null, practice } = session.room ?? {};
  if (practice) return gettext("Practice");
  const { name } = session.person(founder);
  return settings?.name ? isolate(settings.name) : gettext("%(name)s’s mandli", { name });
}

/**
 * Show the table during a round and the lobby between rounds.
 * @param {Session} session
 */
export function switchScreens(session) {
  /** @type {boolean | undefined} */
  let wasLast;
  session.watch((room, { dealt }) => {
    const { live } = session;
    document.body.dataset.mode = room.settings.mode;
    document.body.dataset.screen = live ? "play" : "lobby";
    document.body.classList.toggle("locked", room.settings.locked);
    byId("play").hidden = !live;
    byId("lobby").hidden = Boolean(live);
    setText(byId("heading"), live ? roundTitle(room, live.number) : roomTitle(session));
    const isLast = Boolean(room.evening?.last_round);
    // The room's news of an ending comes just before the round's own.
    const goesOn = live && !room.evening?.podium;
    if (goesOn && isLast && wasLast === false) toast(gettext("This is tonight’s last round."));
    wasLast = isLast;
    if (dealt) byId("heading").focus();
  });
}

/** @param {Room} room @param {number} number */
function roundTitle({ evening, settings, night }, number) {
  const [place, count] = [(evening?.rounds ?? 0) + 1, settings.play_to_rounds];
  const isCounted = count > 0 && !evening?.extended;
  if (evening?.last_round || (isCounted && place >= count)) return gettext("Last round");
  if (night && !isCounted) return gettext("Deal %(number)s", { number: night.deals + 1 });
  return isCounted
    ? gettext("%(place)s of %(count)s tonight", { place, count })
    : gettext("Round %(number)s", { number });
}
