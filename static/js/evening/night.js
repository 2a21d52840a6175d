// A night between its deals, and its ending: who stands, and the order in which the others sat down.

import { el } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { avatar, nameLabel } from "../room/avatar.js";

/** @import { NightEntry } from "../messages.js" */
/** @import { Session } from "../room/session.js" */

/** @param {NightEntry} night @param {Session} session */
export function nightPanel(night, session) {
  const order = namesOf(night.sat_down, session);
  const goesOn = gettext("The night goes on until fewer than %(count)s are standing.", {
    count: session.room?.fewest_playing ?? 0,
  });
  const care = gettext(
    "The night is about staying power, on water as well as anything. The evening is won on points.",
  );
  const title = night.over ? stoodLast(night, session) : gettext("Still standing");
  return el(
    "section",
    { class: night.over ? "panel podium" : "panel", id: "night", "aria-labelledby": "night-title" },
    el("h2", { id: "night-title" }, title),
    el("ul", { class: "people" }, ...night.standing.map((member) => person(member, session))),
    order && el("p", { id: "sat-down" }, `${gettext("Sat down, in this order:")} ${order}`),
    el("small", {}, night.over ? care : `${goesOn} ${care}`),
  );
}

/** @param {NightEntry} night @param {Session} session */
export function stoodLast({ standing }, session) {
  const name = namesOf(standing, session);
  return ngettext("%(name)s stood last.", "%(name)s stood last.", standing.length, { name });
}

/** @param {number[]} members @param {Session} session */
function namesOf(members, session) {
  return members.map((member) => isolate(session.person(member).name)).join(", ");
}

/** @param {number} member @param {Session} session */
function person(member, session) {
  const who = session.person(member);
  const away = !who.online && !session.room?.night?.over && el("small", {}, gettext("Away"));
  return el(
    "li",
    { class: away ? "person away" : "person" },
    avatar(who),
    nameLabel(who.name),
    away,
  );
}
