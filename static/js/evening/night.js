// A night between its deals, and its ending: who stands, and the order in which the others sat down.

import { byId, el, outdated, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { avatar, nameLabel } from "../room/avatar.js";
import { isStanding } from "../room/night.js";
import { announce } from "../room/notices.js";
import { isTonight } from "../room/totals.js";

/** @import { NightEntry } from "../messages.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function run(session) {
  const title = el("h2", { id: "night-title" });
  const standing = el("ul", { class: "people" });
  const satDown = el("p", { id: "sat-down" });
  const note = el("small");
  const sitDown = el("button", { class: "button" }, gettext("Sit down for the night"));
  sitDown.addEventListener("click", () => byId("leave").click());
  const about = { class: "panel", id: "night", "aria-labelledby": "night-title", hidden: true };
  const panel = el("section", about, title, standing, satDown, note, sitDown);
  let wasOpen = false;

  session.watch(({ night, evening, fewest_playing, members, you }) => {
    // Once the host plays on, the night is history.
    const isShown = night && isTonight(session) && (!night.over || evening?.podium);
    panel.hidden = !isShown || session.live !== null;
    sitDown.hidden = !isStanding(session.room, you);
    if (!night || !outdated(panel, night, members)) return;
    if (night.over) byId("podium").before(panel);
    else byId("result").after(panel);
    panel.classList.toggle("podium", night.over);
    const said = night.over ? stoodLast(night, session) : gettext("Still standing");
    setText(title, said);
    standing.replaceChildren(...night.standing.map((member) => person(member, session)));
    const order = namesOf(night.sat_down, session);
    setText(satDown, order && `${gettext("Sat down, in this order:")} ${order}`);
    const goesOn = gettext("The night goes on until fewer than %(count)s are standing.", {
      count: fewest_playing,
    });
    const care = gettext(
      "The night is about staying power, on water as well as anything. The evening is won on points.",
    );
    setText(note, night.over ? care : `${goesOn} ${care}`);
    if (night.over && wasOpen) announce(said);
    wasOpen = !night.over;
  });
}

/** @param {NightEntry} night @param {Session} session */
function stoodLast({ standing }, session) {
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
