// The way to the next evening's panel, which only a room that has met or planned to fetches.

import { gettext } from "../lib/i18n.js";
import { onDemand } from "../lib/region.js";
import { toast } from "../room/notices.js";
import { dayAndTime } from "./dates.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

const panels = onDemand(() => import("./plan-panel.js"));

/** @param {Room} room @param {Session} session */
export function planPanel(room, session) {
  return (room.plan || room.called_off) && panels()?.planPanel(room, session);
}

/** @param {Room} room @param {Session} session */
export function startingLink(room, session) {
  return (room.plan || (session.isHost && room.evening)) && panels()?.startingLink(room, session);
}

/** @param {Session} session */
export function tellOfCallingOff(session) {
  let wasPlanned = false;
  session.watch(({ plan, called_off }) => {
    if (called_off && wasPlanned) toast(calledOff(dayAndTime(called_off.starts)));
    wasPlanned = Boolean(plan);
  });
}

/** @param {string} when */
export function calledOff(when) {
  return gettext("Called off: %(when)s", { when });
}
