// The people in the host's sheet: who is here, the bots to add, and removals to undo.

import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { avatar, nameLabel } from "../room/avatar.js";
import { inSeatOrder, rolesOf } from "../room/people.js";
import { aboutBots, botChoices, powersOver } from "./people.js";

/** @import { Member, Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Room} room @param {Session} session */
export function peopleControls(room, session) {
  const others = inSeatOrder(room).filter(({ member }) => member !== room.you);
  const rows = others.map((each) => row(each, room, session));
  return [
    rows.length > 0 && el("ul", { class: "scores", id: "managed" }, ...rows),
    !session.live && bots(room, session),
    room.removed.length > 0 && removed(room, session),
  ];
}

/** @param {Member} person @param {Room} room @param {Session} session */
function row(person, room, session) {
  const { handOver, remove } = powersOver(person, session);
  const { name } = person;
  const makeHost = { class: "quiet button", "data-key": "host" };
  const label = gettext("Remove %(name)s", { name });
  return el(
    "li",
    { "data-key": person.member },
    avatar(person),
    el("span", { class: "grow" }, nameLabel(name), el("small", {}, rolesOf(person, room))),
    handOver && button(makeHost, handOver, gettext("Make host")),
    remove &&
      button({ class: "tool", "data-key": "remove", "aria-label": label }, remove, icon("close")),
  );
}

/** @param {Room} room @param {Session} session */
function bots({ full, members, max_seats }, session) {
  if (full || members.filter(({ bot }) => bot).length >= max_seats) {
    return el("small", {}, gettext("There is no seat for another bot."));
  }
  const buttons = botChoices(session).map(({ label, chosen }) =>
    button({ class: "button grow", "data-key": label }, chosen, label),
  );
  return el(
    "fieldset",
    { id: "bots" },
    el("legend", { class: "label" }, gettext("Add a bot")),
    el("div", { class: "row" }, ...buttons),
    el("small", {}, aboutBots()),
  );
}

/** @param {Room} room @param {Session} session */
function removed(room, session) {
  const buttons = room.removed.map(({ member, name }) => {
    const readmit = () => session.send({ type: "readmit", member });
    return button({ "data-key": member }, readmit, gettext("Let %(name)s back in", { name }));
  });
  const noSpace = el("small", {}, gettext("The room is full. Remove someone to make space."));
  return el(
    "fieldset",
    { id: "removed" },
    el("legend", { class: "label" }, gettext("Undo a removal")),
    el("div", { class: "stack" }, ...(room.full ? [noSpace] : buttons)),
  );
}
