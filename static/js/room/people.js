import { byId, el, icon, redraw } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { avatar, botLevelName, longerClock, nameLabel } from "./avatar.js";
import { openNight, peopleNeeded } from "./night.js";
import { toast } from "./notices.js";

/** @import { Member, Room } from "../types.js" */

const LONG_AWAY_MS = 5 * 60 * 1000;

/**
 * Everyone in the room, those who are here first, and a vacancy for each player still needed.
 * @param {import("./session.js").Session} session
 */
export function showPeople(session) {
  /** @type {Room | null} */
  let drawn = null;
  session.watch((room) => {
    if (room === drawn) return;
    drawn = room;
    const members = inSeatOrder(room).sort((a, b) => Number(b.online) - Number(a.online));
    const vacancies = Array.from({ length: openNight(room) ? 0 : playersNeeded(room) }, () =>
      el("li", { class: "person", "aria-hidden": "true" }, el("span", { class: "avatar vacant" })),
    );
    redraw(byId("people"), [...members.map((each) => person(each, room)), ...vacancies]);
  });
}

/**
 * Say who has just come. A phone that drops and reconnects is not an arrival.
 * @param {import("./session.js").Session} session
 */
export function announceArrivals(session) {
  /** @type {Map<number, number>} When each member was last known to be here. */
  const seenAt = new Map();
  /** @type {Member[] | undefined} */
  let present;
  session.on("room", ({ members }) => {
    const now = performance.now();
    for (const { member } of present ?? []) seenAt.set(member, now);
    const here = members.filter(({ online, bot }) => online && !bot);
    const come = here.filter((it) => now - (seenAt.get(it.member) ?? -Infinity) > LONG_AWAY_MS);
    const name = come.map((it) => isolate(it.name)).join(", ");
    if (present && name) {
      toast(ngettext("%(name)s is here.", "%(name)s are here.", come.length, { name }));
    }
    present = here;
  });
}

/** As the host has arranged them, or else as they arrived. @param {Room} room */
export function inSeatOrder({ members, seat_order, settings }) {
  const order = settings.seating === "arranged" ? seat_order : [];
  const place = (/** @type {Member} */ { member }) => [...order, member].indexOf(member);
  return [...members].sort((a, b) => place(a) - place(b));
}

/** @param {Room} room */
export function playersReady(room) {
  return room.members.filter(({ online, watching }) => online && !watching).length;
}

/** @param {Room} room */
export function playersNeeded(room) {
  return Math.max(peopleNeeded(room), openNight(room) ? 0 : room.min_seats - playersReady(room));
}

/** @param {Member} member @param {Room} room */
function person(member, room) {
  const [isYou, isHost] = [member.member === room.you, member.member === room.host];
  const roles = [
    isYou && gettext("You"),
    isHost && gettext("Host"),
    member.bot && botLevelName(member.bot),
    openNight(room)?.sat_down.includes(member.member) && gettext("Sat down"),
    longerClock(member),
    member.online ? member.watching && gettext("Watching") : gettext("Away"),
  ];
  const manageable = room.you !== null && room.you === room.host && !isYou;
  const card = el(
    manageable ? "button" : "div",
    { class: member.online ? "person" : "person away", "data-key": member.member },
    avatar(member, isHost && icon("crown")),
    nameLabel(member.name),
    el("small", {}, roles.filter(Boolean).join(", ")),
  );
  return el("li", {}, card);
}
