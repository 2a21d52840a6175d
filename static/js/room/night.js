// What the lobby and the menu need to know of a night. Its panel is `evening/night.js`.

import { gettext } from "../lib/i18n.js";

/** @import { Room } from "../types.js" */

/** The night whose deal is being played, or is to follow. @param {Room | null} room */
export function openNight(room) {
  return room?.night && !room.night.over ? room.night : null;
}

/** @param {Room | null} room @param {number | null | undefined} member */
export function isStanding(room, member) {
  return openNight(room)?.standing.includes(member ?? 0) ?? false;
}

/** How many more people it takes before a night can be dealt. Bots do not count. @param {Room} room */
export function peopleNeeded(room) {
  const here = room.members.filter(({ member, online, watching, bot }) =>
    openNight(room) ? online && isStanding(room, member) : online && !watching && !bot,
  );
  return room.by_night ? Math.max(0, room.fewest_playing - here.length) : 0;
}

/** What playing on means, once a night has ended. @param {Room} room */
export function afterANight({ night }) {
  if (!night?.over) return [];
  const back = night.sat_down.length > 0 ? [gettext("Those who sat down are dealt in again.")] : [];
  return [...back, gettext("Tonight’s points carry on.")];
}
