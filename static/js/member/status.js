// What the table is waiting for between rounds, in words.

import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { afterANight, isStanding, openNight, peopleNeeded } from "../room/night.js";
import { playersNeeded, playersReady } from "../room/people.js";
import { isTonight } from "../room/view.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Room} room @param {Session} session */
export function lobbyStatus(room, session) {
  if (!isTonight(session)) return status(room, session);
  if (room.evening?.podium) return gettext("The evening is over.");
  return [...afterANight(room), status(room, session)].join(" ");
}

/** Why the night's next deal will pass this member by, if it will. @param {Room} room */
export function outOfTheNight(room) {
  const night = openNight(room);
  if (!night || isStanding(room, room.you)) return "";
  return night.seated.includes(room.you ?? 0)
    ? gettext("You have sat down for the night. You can still vote on an answer.")
    : gettext("A night is being played. You watch until it ends.");
}

/** @param {Room} room @param {Session} session */
function nightStatus(room, session) {
  const absent = room.members.filter((it) => !it.online && isStanding(room, it.member));
  const name = absent.map((it) => isolate(it.name)).join(", ");
  if (peopleNeeded(room) > 0) {
    const least = room.fewest_playing;
    return gettext("The deal takes %(least)s. Wait for %(name)s, or end the night.", {
      least,
      name,
    });
  }
  if (!session.isHost) return outOfTheNight(room) || waitingForHost(room, session);
  return name
    ? gettext("If you deal now, %(name)s will miss this deal and still stand.", { name })
    : gettext("%(count)s are still standing.", { count: room.night?.standing.length ?? 0 });
}

/** @param {Room} room @param {Session} session */
function waitingForHost({ host }, session) {
  return gettext("Waiting for %(name)s to deal", { name: session.person(host).name });
}

/** @param {Room} room @param {Session} session */
function status(room, session) {
  if (openNight(room)) return nightStatus(room, session);
  if (peopleNeeded(room) > 0 && room.members.some(({ bot }) => bot)) {
    const least = room.fewest_playing;
    return gettext("A night takes at least %(least)s people. Bots do not count as standing.", {
      least,
    });
  }
  const [needed, ready] = [playersNeeded(room), playersReady(room)];
  if (needed > 0) {
    return ngettext(
      "Waiting for %(count)s more player",
      "Waiting for %(count)s more players",
      needed,
    );
  }
  const waiting = waitingForHost(room, session);
  const seats = Math.max(...room.table_sizes.filter((size) => size <= ready));
  const people = room.members.filter((it) => it.online && !it.watching && !it.bot).length;
  const crowded =
    people > seats
      ? gettext("%(seats)s will play, and the others are first in line next time.", { seats })
      : gettext("%(seats)s will play. People are seated before bots.", { seats });
  if (seats < Math.min(ready, room.max_seats)) {
    // Everyone is told, because nobody expects to sit out while the table has room.
    const sizes = gettext("This game is for %(some)s or %(last)s players.", {
      some: room.table_sizes.slice(0, -1).join(", "),
      last: room.max_seats,
    });
    return session.isHost ? `${sizes} ${crowded}` : `${sizes} ${crowded} ${waiting}`;
  }
  if (!session.isHost) return waiting;
  return seats < ready ? crowded : gettext("%(count)s players are ready", { count: ready });
}
