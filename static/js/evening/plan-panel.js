// The next evening: when it is, who is coming, and the reminders.

import { el, icon } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { whatsAppLink } from "../member/invitation.js";
import { gameTitle, roomTitle } from "../room/screens.js";
import { isTonight, roomPage } from "../room/view.js";
import { dayAndTime, inItsZone, wallClock } from "./dates.js";
import { calledOff } from "./plan.js";

/** @import { PlanEntry } from "../messages.js" */
/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

const REPLIES = /** @type {const} */ (["yes", "maybe", "no"]);
const CALENDAR = "calendar.ics";
const SOON_MS = 2 * 60 * 60 * 1000;

/** @param {Room} room @param {Session} session */
export function planPanel(room, session) {
  const { plan, called_off } = room;
  const parts = [
    ...(called_off ? noLongerOn(called_off, session) : []),
    ...(plan ? planned(plan, room, session) : []),
  ];
  const title = el("h2", {}, gettext("Next evening"));
  return parts.length > 0 && el("section", { class: "panel plan", id: "plan" }, title, ...parts);
}

/** For calling the regulars to the table. @param {Room} room @param {Session} session */
export function startingLink(room, session) {
  const { plan, evening, practice } = room;
  const isDue = plan && Date.parse(plan.starts) - Date.now() < SOON_MS;
  const mayStart = isDue || (session.isHost && (plan || evening));
  if (practice || isTonight(session) || !mayStart) return null;
  const words = gettext("We’re starting! Come and play %(game)s in %(name)s:", {
    game: gameTitle(room),
    name: roomTitle(session),
  });
  const about = { class: "whatsapp button", id: "starting" };
  return whatsAppLink(about, words, icon("chat"), gettext("We’re starting!"));
}

/** @param {PlanEntry} plan @param {Session} session */
function noLongerOn(plan, session) {
  const words = `${roomTitle(session)} · ${calledOff(inItsZone(plan))}`;
  const href = roomPage(session, CALENDAR);
  return [
    el("b", { id: "called-off-time" }, calledOff(dayAndTime(plan.starts))),
    whatsAppLink({ class: "button", id: "tell-off" }, words, gettext("Tell everyone on WhatsApp")),
    el("a", { class: "quiet button", href }, gettext("Take it out of my calendar")),
  ];
}

/** @param {PlanEntry} plan @param {Room} room @param {Session} session */
function planned(plan, room, session) {
  const [own, when] = [dayAndTime(plan.starts), inItsZone(plan)];
  const weekly = plan.weekly && gettext("Every week.");
  const isAbroad = own !== wallClock(plan.starts);
  const note = sentences(
    weekly,
    isAbroad && gettext("That is your own time. It was planned as %(when)s.", { when }),
  );
  const values = { name: roomTitle(session), game: gameTitle(room), when };
  const reminder = sentences(
    gettext("%(name)s plays %(game)s on %(when)s.", values),
    weekly,
    gettext("Are you coming? Answer here:"),
  );
  const href = roomPage(session, CALENDAR);
  return [
    el("p", {}, el("b", { id: "plan-time" }, own), el("small", { id: "plan-note" }, note)),
    el("p", { class: "label", id: "coming" }, gettext("Are you coming?")),
    ...replies(plan, session),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button grow", href }, gettext("Add to calendar")),
      whatsAppLink({ class: "button grow", id: "remind" }, reminder, gettext("Remind on WhatsApp")),
    ),
  ];
}

/** @param {PlanEntry} plan @param {Session} session */
function replies(plan, session) {
  const labels = { yes: gettext("Yes"), maybe: gettext("Maybe"), no: gettext("No") };
  const buttons = REPLIES.map((answer) => {
    const isOwn = plan[answer].includes(session.room?.you ?? 0);
    const about = { class: null, "data-key": answer, "aria-pressed": String(isOwn) };
    return button(about, () => session.send({ type: "reply", answer }), labels[answer]);
  });
  const lines = REPLIES.map((answer) => {
    const names = plan[answer].map((member) => isolate(session.person(member).name)).join(", ");
    return names && el("li", {}, el("b", {}, `${labels[answer]}: `), names);
  });
  return [
    el("div", { class: "segments", role: "group", "aria-labelledby": "coming" }, ...buttons),
    el("ul", { class: "region", id: "replies" }, ...lines),
  ];
}

/** @param {(string | false)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
