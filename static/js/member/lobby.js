// What a member has between rounds, besides what a big screen shows too.

import { nightPanel } from "../evening/night.js";
import { planPanel, startingLink } from "../evening/plan.js";
import { manage } from "../host/people.js";
import { requests } from "../host/requests.js";
import { hostsSheet } from "../host/sheet.js";
import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { region } from "../lib/region.js";
import { isStanding, openNight } from "../room/night.js";
import { toast } from "../room/notices.js";
import { showPeople } from "../room/people.js";
import { terms } from "../room/terms.js";
import { isTonight, viewOf } from "../room/view.js";
import { cardsElsewhere, newBrowser } from "./browsers.js";
import { tableSheetTitle } from "./dock.js";
import { leaveButton } from "./leaving.js";
import { rulesInForce, rulesLink } from "./rules-in-force.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function runLobby(session) {
  /** @type {boolean | undefined} */
  let wasHost;

  showPeople(session, (member) => manage(session, session.person(member)));
  const views = {
    news,
    "between-deals": betweenDeals,
    "next-time": nextTime,
    "table-sheet-body": tableSheet,
  };
  for (const [id, view] of Object.entries(views)) {
    region(session, id, (room) => !session.live && view(room, session));
  }
  region(session, "table-sheet-title", () => tableSheetTitle(session));

  session.watch(() => {
    if (location.hash === "#deal") {
      history.replaceState(history.state, "", location.pathname);
      dealOnceCaughtUp(session);
    }
    if (session.isHost && wasHost === false) toast(gettext("You are the host now."));
    wasHost = session.isHost;
  });
}

/** @param {Room} room @param {Session} session */
function news(room, session) {
  return [
    cardsElsewhere(room, session),
    newBrowser(room, session),
    requests(room, null, session.send.bind(session)),
  ];
}

/** @param {Room} room @param {Session} session */
function betweenDeals(room, session) {
  const night = isTonight(session) && openNight(room);
  const sitDown = isStanding(room, room.you) && leaveButton(room, session);
  return night && [nightPanel(night, session), sitDown];
}

/** @param {Room} room @param {Session} session */
function nextTime(room, session) {
  if (room.practice) return afterPractice(session);
  return viewOf(session) !== "result" && [startingLink(room, session), planPanel(room, session)];
}

/** A learner is told that real deals are longer, and not so kind. @param {Session} session */
function afterPractice({ round }) {
  const warning = gettext(
    "That was a short round with arranged cards. The next one is a full deal, shuffled, and the hints stay on.",
  );
  return [
    Boolean(round?.options.lesson) && el("p", { class: "panel", id: "after-lesson" }, warning),
    el("a", { class: "quiet button", href: "/" }, gettext("Ready for people? Create a room.")),
  ];
}

/** The host's sheet. Anyone else finds there what the host has chosen. @param {Room} room @param {Session} session */
function tableSheet(room, session) {
  if (session.isHost) return hostsSheet(room, session);
  const line = el("p", { class: "terms" }, terms(room, session));
  return el("div", { class: "stack" }, line, rulesInForce(room), rulesLink(room));
}

/**
 * Practice starts by itself, unless a round is already under way. The pong comes after that news.
 * @param {Session} session
 */
function dealOnceCaughtUp(session) {
  let waiting = session.send({ type: "ping" });
  session.on("pong", () => {
    if (waiting && !session.live) session.send({ type: "start" });
    waiting = false;
  });
}
