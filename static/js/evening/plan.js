// The next evening: when it is, who is coming, and the reminders.

import { all, byId, el, setText } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { whatsAppLink } from "../member/menu.js";
import { toast } from "../room/notices.js";
import { gameTitle, roomTitle } from "../room/screens.js";
import { isTonight } from "../room/totals.js";
import { dayAndTime, inItsZone, wallClock } from "./dates.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

const REPLIES = /** @type {const} */ (["yes", "maybe", "no"]);
const SOON_MS = 2 * 60 * 60 * 1000;

/** @param {Session} session */
export function run(session) {
  for (const button of all("[data-reply]")) {
    const answer = button.dataset.reply ?? "";
    button.addEventListener("click", () => session.send({ type: "reply", answer }));
  }
  whatsAppLink(session, "#remind", reminder);
  whatsAppLink(session, "#starting", (room) =>
    gettext("We’re starting! Come and play %(game)s in %(name)s:", {
      game: gameTitle(room),
      name: roomTitle(session),
    }),
  );
  whatsAppLink(session, "#tell-off", ({ called_off }) =>
    called_off ? `${roomTitle(session)} · ${calledOff(inItsZone(called_off))}` : "",
  );
  let wasPlanned = false;

  /** @param {Room} room */
  function reminder(room) {
    if (!room.plan) return "";
    const values = { name: roomTitle(session), game: gameTitle(room), when: inItsZone(room.plan) };
    const sentences = [
      gettext("%(name)s plays %(game)s on %(when)s.", values),
      room.plan.weekly && gettext("Every week."),
      gettext("Are you coming? Answer here:"),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  session.watch((room) => {
    const { plan, called_off } = room;
    byId("plan").hidden = room.practice || !(plan || called_off || session.isHost);
    byId("planned").hidden = !plan;
    byId("unplanned").hidden = Boolean(plan || called_off);
    byId("called-off").hidden = !called_off;
    const news = called_off ? calledOff(dayAndTime(called_off.starts)) : "";
    setText(byId("called-off-time"), news);
    if (news && wasPlanned) toast(news);
    wasPlanned = Boolean(plan);
    const isDue = plan && Date.parse(plan.starts) - Date.now() < SOON_MS;
    const mayStart = isDue || (session.isHost && (plan || room.evening));
    byId("starting").hidden = isTonight(session) || !mayStart;
    // A room that is new needs its invitation first.
    const [first, second] =
      plan || called_off || room.evening ? ["plan", "invite"] : ["invite", "plan"];
    if (byId(first).nextElementSibling !== byId(second)) byId(first).after(byId(second));
    if (!plan) return;
    const own = dayAndTime(plan.starts);
    const isAbroad = own !== wallClock(plan.starts);
    const when = inItsZone(plan);
    setText(byId("plan-time"), own);
    const notes = [
      plan.weekly && gettext("Every week."),
      isAbroad && gettext("That is your own time. It was planned as %(when)s.", { when }),
    ];
    setText(byId("plan-note"), notes.filter(Boolean).join(" "));
    byId("replies").replaceChildren(...REPLIES.flatMap((reply) => showReply(reply, plan[reply])));
  });

  /** @param {string} reply @param {number[]} members */
  function showReply(reply, members) {
    const [button] = all(`[data-reply="${reply}"]`);
    button.setAttribute("aria-pressed", String(members.includes(session.room?.you ?? 0)));
    const names = members.map((member) => isolate(session.person(member).name)).join(", ");
    return names ? [el("li", {}, el("b", {}, `${button.textContent}: `), names)] : [];
  }
}

/** @param {string} when */
function calledOff(when) {
  return gettext("Called off: %(when)s", { when });
}
