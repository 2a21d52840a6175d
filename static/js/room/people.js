// Who is here: their faces round the table, and the news that someone has come.

import { el, icon } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { button, region } from "../lib/region.js";
import { avatar, botLevelName, longerClock, nameLabel } from "./avatar.js";
import { openNight, peopleNeeded } from "./night.js";
import { toast } from "./notices.js";
import { placeOnRing } from "./ring.js";
import { gameTitle } from "./screens.js";
import { viewOf } from "./view.js";

/** @import { Member, Room } from "../types.js" */
/** @typedef {(member: number) => void} Tapped */

const LONG_AWAY_MS = 5 * 60 * 1000;
const MOST_AT_TABLE = 8;

/** @param {import("./session.js").Session} session @param {Tapped} [manage] The host's tap on a face. */
export function showPeople(session, manage) {
  region(session, "gathering", (room) => {
    return viewOf(session) === "gathering" && table(room, session.isHost ? manage : undefined);
  });
  region(session, "latecomers", (room) => {
    const view = viewOf(session);
    if (view !== "result" && !(view === "podium" && session.me)) return null;
    // The standings have everyone else's face.
    const scored = (room.evening?.standings ?? []).map(({ member }) => member);
    const others = room.members.filter((it) => it.online && !scored.includes(it.member));
    return others.length > 0 && rowOfFaces(others, room);
  });
}

/** @param {Member[]} members @param {Room} room */
export function rowOfFaces(members, room) {
  const about = { class: "people bench", id: "people", "aria-label": gettext("Who is here") };
  return el("ul", about, ...members.map((each) => person(each, room)));
}

/**
 * Those who are ready sit round it, with a vacancy for each player still needed. The rest are behind.
 * @param {Room} room @param {Tapped} [manage]
 */
function table(room, manage) {
  const members = inSeatOrder(room).sort((a, b) => Number(b.online) - Number(a.online));
  const ready = members.filter(({ online, watching }) => online && !watching);
  const seated = ready.filter(({ sits_out }) => !sits_out).slice(0, MOST_AT_TABLE);
  const needed = openNight(room) ? 0 : playersNeeded(room);
  const vacancies = Array.from({ length: Math.min(needed, MOST_AT_TABLE - seated.length) }, () =>
    el("li", { "aria-hidden": "true" }, el("span", { class: "avatar vacant" }, "?")),
  );
  const places = [...seated.map((each) => person(each, room, manage)), ...vacancies];
  const own = Math.max(0, seated.map(({ member }) => member).indexOf(room.you ?? 0));
  places.forEach((place, index) => {
    placeOnRing(place, (index - own + places.length) % places.length, places.length);
  });
  const rest = members.filter((each) => !seated.includes(each));
  return el(
    "section",
    { id: "people", "aria-label": gettext("Who is here") },
    el(
      "div",
      { class: "gathering", "data-places": places.length },
      el("h2", {}, gameTitle(room)),
      el("ul", { role: "list" }, ...places),
    ),
    rest.length > 0 &&
      el("ul", { class: "people bench" }, ...rest.map((each) => person(each, room, manage))),
  );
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
export function rolesOf(member, room) {
  const roles = [
    member.member === room.you && gettext("You"),
    member.member === room.host && gettext("Host"),
    member.bot && botLevelName(member.bot),
    openNight(room)?.sat_down.includes(member.member) && gettext("Sat down"),
    longerClock(member),
    member.online ? member.watching && gettext("Watching") : gettext("Away"),
  ];
  return roles.filter(Boolean).join(", ");
}

/** @param {Member} member @param {Room} room @param {Tapped} [manage] */
function person(member, room, manage) {
  const id = member.member;
  const roles = rolesOf(member, room);
  const about = { class: member.online ? "person" : "person away", "data-key": id };
  const looks = [
    avatar(member, id === room.host && icon("crown")),
    nameLabel(member.name),
    roles && el("small", {}, roles),
  ];
  const card =
    manage && id !== room.you
      ? button(about, () => manage(id), ...looks)
      : el("div", about, ...looks);
  return el("li", { "data-key": id }, card);
}
