import { gettext } from "../lib/i18n.js";

/** @import { Call } from "./call.js" */
/** @import { CallerStatus, Notice, Problem } from "./types.js" */

/** What went wrong, and what to do. @param {Problem} problem @param {number} limit */
export function advice(problem, limit) {
  return {
    denied: gettext(
      "The mic is blocked, so you can only listen. Allow it in this site's settings, beside the address bar, then tap the mic again.",
    ),
    no_mic: gettext("No mic was found, so you can only listen. Connect one, then tap the mic."),
    busy: gettext("Another app is using the mic. End that call, then tap the mic again."),
    insecure: gettext(
      "Browsers allow the mic only on https, so you can only listen. Ask the host for an https link.",
    ),
    in_app: gettext(
      "This app's built-in browser blocks the mic. To talk, open the link in Chrome or Safari from its menu.",
    ),
    unsupported: gettext("This browser cannot do voice. Open the link in Chrome or Safari."),
    full: gettext(
      "Voice is full: it holds %(most)s people, players first. Try again when someone leaves.",
      { most: limit },
    ),
  }[problem];
}

/** @param {Notice} notice */
export function noticeText(notice) {
  return {
    moved: gettext("Voice has moved to your other tab or device."),
    resumed: gettext("You are back in voice. Tap the mic to talk."),
    hushed: gettext("Watchers can listen, and talk only if the host allows it."),
    blocked: gettext("Tap the speaker to hear the others."),
    silent: gettext("Another device now talks and plays for your sofa, so this one is silent."),
    offered: gettext("Your sofa has no sound. Tap the mic to use this device for it."),
    chosen: gettext("This device now plays for your sofa. Tap the mic to talk."),
  }[notice];
}

/** @param {string} name */
export function cannotReach(name) {
  return gettext("Voice cannot reach %(name)s. One of you could try another network.", { name });
}

/** @param {CallerStatus} status */
export function statusName(status) {
  return {
    on: gettext("Mic on"),
    muted: gettext("Muted"),
    listening: gettext("Only listening"),
    silenced: gettext("Muted for you"),
    deafened: gettext("Speaker off"),
    sofa: gettext("On a sofa"),
    connecting: gettext("Connecting…"),
    unreachable: gettext("Cannot be reached"),
  }[status];
}

/** @param {Call} call */
export function callStatus(call) {
  if (call.place === "out") return gettext("Tap the mic to talk, or the speaker to listen.");
  if (call.place === "other_tab") return noticeText("moved");
  if (!call.isSignalling) return gettext("Connecting…");
  if (call.speaker.blocked) return noticeText("blocked");
  if (!call.roster.may_speak) return noticeText("hushed");
  return gettext("Beside someone? Tap their sofa to share one device and stop the echo.");
}

/** @param {Call} call @param {(member: number) => string} nameOf */
export function sofaStatus({ sofa }, nameOf) {
  if (sofa.carries) return gettext("This device talks and plays for your sofa.");
  if (!sofa.carrier) return noticeText("offered");
  const name = nameOf(sofa.carrier.member);
  return gettext("%(name)s's device talks and plays for your sofa.", { name });
}
