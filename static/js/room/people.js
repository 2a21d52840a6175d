import { byId, el, icon, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { avatar, botLevelName, nameLabel } from "./avatar.js";

/** @import { Member, Room } from "../types.js" */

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
    const members = [...room.members].sort((a, b) => Number(b.online) - Number(a.online));
    const vacancies = Array.from({ length: playersNeeded(room) }, () =>
      el("li", { class: "person", "aria-hidden": "true" }, el("span", { class: "avatar vacant" })),
    );
    redraw(byId("people"), [...members.map((each) => person(each, room)), ...vacancies]);
  });
}

/** @param {Room} room */
export function playersReady(room) {
  return room.members.filter(({ online, watching }) => online && !watching).length;
}

/** @param {Room} room */
export function playersNeeded(room) {
  return Math.max(0, room.min_seats - playersReady(room));
}

/** @param {Member} member @param {Room} room */
function person(member, room) {
  const [isYou, isHost] = [member.member === room.you, member.member === room.host];
  const roles = [
    isYou && gettext("You"),
    isHost && gettext("Host"),
    member.bot && botLevelName(member.bot),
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
