// What the host can do about people: add a bot, hand over, remove someone, and undo that.

import { el, icon } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { askToUnseat } from "../member/leaving.js";
import { ask } from "../member/sheets.js";
import { avatar, botLevelName, nameLabel } from "../room/avatar.js";
import { toast } from "../room/notices.js";
import { inSeatOrder, rolesOf } from "../room/people.js";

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

/** @param {Session} session */
export function tellOfReadmissions(session) {
  /** @type {number[]} */
  let wereRemoved = [];
  session.watch(({ members, removed }) => {
    for (const { name } of members.filter(({ member }) => wereRemoved.includes(member))) {
      toast(gettext("%(name)s can come back now, by opening the room’s link.", { name }));
    }
    wereRemoved = removed.map(({ member }) => member);
  });
}

/** @param {Session} session */
export function askForBot(session) {
  const answers = botChoices(session);
  if (answers.length === 1) answers[0].chosen();
  else ask(gettext("Add a bot"), aboutBots(), answers);
}

/** After a tap on their face. @param {Session} session @param {Member} person */
export function manage(session, person) {
  const { handOver, remove } = powersOver(person, session);
  ask(isolate(person.name), remove ? "" : gettext("You cannot remove this person."), [
    ...(handOver ? [{ label: gettext("Make host"), chosen: handOver }] : []),
    ...(remove ? [{ label: gettext("Remove from the room"), chosen: remove }] : []),
  ]);
}

/** @param {Member} person @param {Session} session */
function powersOver({ member, name, online, bot }, session) {
  const handOver = () => session.send({ type: "hand_over", member });
  const remove = () => {
    if (bot && !session.live) return session.send({ type: "remove", member });
    askToUnseat(session, { type: "remove", member }, member, {
      title: gettext("Remove %(name)s?", { name }),
      detail: bot
        ? ""
        : gettext(
            "They lose their seat, and cannot come back from the same browser unless you undo this.",
          ),
      label: gettext("Remove"),
    });
  };
  return {
    handOver: online && !bot && handOver,
    remove: !session.room?.protected.includes(member) && remove,
  };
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

/** @param {Session} session */
function botChoices(session) {
  return (session.room?.bot_levels ?? []).map((level) => ({
    label: botLevelName(level),
    chosen: () => session.send({ type: "add_bot", level }),
  }));
}

function aboutBots() {
  return gettext("Points against bots count too. A bot gives up its seat to any person.");
}

/** @param {Room} room @param {Session} session */
function removed(room, session) {
  const buttons = room.removed.map(({ member, name }) => {
    const readmit = () => session.send({ type: "readmit", member });
    return button({ "data-key": member }, readmit, gettext("Let %(name)s back in", { name }));
  });
  const noSpace = el("small", {}, gettext("The room is full. Remove someone to make space."));
  return el(
    "details",
    { class: "fold", id: "removed" },
    el("summary", {}, gettext("Undo a removal")),
    el("div", { class: "stack" }, ...(room.full ? [noSpace] : buttons)),
  );
}
