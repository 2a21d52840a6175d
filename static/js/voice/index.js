// Voice, for as long as the room is a Door room.

import { all, byId, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { closeSheets } from "../member/sheets.js";
import { toast } from "../room/notices.js";
import { Call } from "./call.js";
import { callerStatuses, Faces } from "./faces.js";
import { drawPanel, sheet } from "./panel.js";
import { cannotReach, noticeText } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { CallerStatus } from "./types.js" */

/** @param {Session} session @param {number} [opener] On a big screen, the member it speaks for. */
export async function runVoice(session, opener) {
  await loadStyles("voice");
  const faces = new Faces();
  const nudge = nudger(session);
  /** @type {Call | null} */
  let call = null;
  /** @type {number[]} */
  let members = [];
  let drawn = "";

  /** Called often, so it draws only when there is something new to show. */
  function paint() {
    const statuses = call ? callerStatuses(call) : new Map();
    const picture = JSON.stringify([
      [...statuses].map(([member, status]) => [
        session.person(member),
        status,
        call?.speaker.hears(member),
        call?.usesServerFor(member),
      ]),
      [call?.place, call?.problem, call?.roster, call?.isAudible, call?.speaker.blocked],
      [call?.microphone.wanted, call?.isSignalling, session.live?.number],
      [call?.sofa.name, call?.sofa.carries, call?.sofa.isOnOffer],
    ]);
    if (picture === drawn) return;
    drawn = picture;
    faces.show(call, statuses);
    for (const part of all("[data-voice-part]")) part.hidden = !call;
    if (!call) return sheet.close();
    drawPanel(session, call, statuses);
    nudge(call, statuses);
  }

  function followRoom() {
    const { room } = session;
    const me = opener ?? room?.you ?? null;
    if (room?.settings.mode !== "door" || me === null) {
      call?.stop();
      call = null;
    } else if (!call) {
      call = new Call(room.code, me, opener !== undefined, {
        changed: paint,
        stuck: () => {
          paint();
          openSheet();
        },
        notify: (notice) => toast(noticeText(notice)),
      });
      if (call.isAudible) toast(noticeText("resumed"));
    }
    const before = members;
    members = room?.members.map(({ member }) => member) ?? [];
    for (const member of before) if (!members.includes(member)) call?.cutOff(member);
    paint();
  }

  const inMenu = byId("voice-in-menu");
  if (opener === undefined) byId("menu").querySelector("header")?.after(inMenu);
  else inMenu.remove();
  onTap("[data-taps=mic]", () => call?.tapMic());
  onTap("[data-taps=speaker]", () => call?.tapSpeaker());
  onTap("[data-taps=voice]", openSheet);
  onTap("#voice-leave", () => call?.leave());
  onTap("#voice-carry", () => call?.carry());
  onTap("#voice-get-up", () => call?.getUp());
  session.watch(followRoom);
  followRoom();
  return /** @type {Call | null} */ (call);
}

/**
 * Says each thing once: that friends are in voice, that one is out of reach, that sound is held,
 * that the sofa needs a device.
 * @param {Session} session
 */
function nudger(session) {
  const said = new Set();
  /** @param {string} topic @param {string} text */
  function once(topic, text) {
    if (!said.has(topic) && !sheet.open) toast(text);
    said.add(topic);
  }

  /** @param {Call} call @param {Map<number, CallerStatus>} statuses */
  return (call, statuses) => {
    if (call.place !== "out") said.add("invitation");
    if (call.place === "in" && call.speaker.blocked) once("blocked", noticeText("blocked"));
    if (call.sofa.isOnOffer) once("offered", noticeText("offered"));
    else said.delete("offered");
    for (const [member, status] of statuses) {
      const { name } = session.person(member);
      if (status === "unreachable") once(`lost ${member}`, cannotReach(name));
      else if (status !== "connecting") said.delete(`lost ${member}`);
      if (member === call.me || name === "?") continue;
      once("invitation", gettext("%(name)s is in voice. Tap the mic to join.", { name }));
    }
  };
}

function openSheet() {
  if (sheet.open) return;
  closeSheets();
  sheet.showModal();
}

/** @param {string} selector @param {() => void} action */
function onTap(selector, action) {
  for (const button of all(selector)) button.addEventListener("click", action);
}
