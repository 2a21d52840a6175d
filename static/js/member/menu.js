// The menu. During a round it also has what the lobby has between them.

import { planPanel } from "../evening/plan.js";
import { recapLink } from "../evening/recap-link.js";
import { roundButtons } from "../host/ending.js";
import { requests } from "../host/requests.js";
import { hostsSheet } from "../host/sheet.js";
import { all, el } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { button, region } from "../lib/region.js";
import { inSeatOrder, rowOfFaces } from "../room/people.js";
import { standings } from "../room/scoring.js";
import { terms } from "../room/terms.js";
import { isTonight, viewOf } from "../room/view.js";
import { newBrowser } from "./browsers.js";
import { inviteButton } from "./dock.js";
import { leaveButton } from "./leaving.js";
import { rulesInForce, rulesLink } from "./rules-in-force.js";
import { closeSheets, openSheet } from "./sheets.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function runMenu(session) {
  region(session, "menu-actions", (room) => actions(room, session));
  region(session, "menu-links", (room) => links(room, session));
  region(session, "menu-panels", (room) => panels(room, session));
  region(session, "calling", ({ claims }) => session.live && callToMenu(claims.length));
  session.watch((_, { dealt, ended }) => {
    document.body.toggleAttribute("data-playing", session.isPlaying);
    // A page that reconnects in a round has missed its deal, and the host's sheet would be empty.
    if (dealt || ended || (session.live && all("#table-sheet[open]")[0])) closeSheets();
  });
}

/** @param {Room} room @param {Session} session */
function actions(room, session) {
  const { live } = session;
  const send = session.send.bind(session);
  const buttons = [
    ...roundButtons(room, session),
    leaveButton(room, session),
    viewOf(session) !== "invitation" && inviteButton(room, "button grow"),
  ];
  return [
    live && requests(room, live, send),
    live && newBrowser(room, session),
    live && el("p", { class: "terms" }, terms(room, session)),
    el("div", { class: "region pairs", "data-key": "buttons" }, ...buttons),
  ];
}

/** @param {Room} room @param {Session} session */
function links(room, session) {
  const style = "quiet button grow";
  const hasRecap = isTonight(session) && Boolean(room.evening?.rounds);
  return [
    rulesLink(room),
    session.round && el("button", { class: style, "data-opens": "log-sheet" }, gettext("Play log")),
    hasRecap && recapLink(session, style),
    session.live && el("a", { class: style, href: "/" }, gettext("Go to the home page")),
  ];
}

/** @param {Room} room @param {Session} session */
function panels(room, session) {
  if (!session.live) return viewOf(session) === "result" && planPanel(room, session);
  return [
    standings(room, session),
    session.isHost ? hostsSheet(room, session) : rowOfFaces(inSeatOrder(room), room),
    rulesInForce(room),
    planPanel(room, session),
  ];
}

/** A button above the table leads to the requests. @param {number} count */
function callToMenu(count) {
  const open = () => {
    openSheet("menu");
    document.getElementById("claims")?.scrollIntoView({ block: "center" });
  };
  const label = ngettext(
    "%(count)s person asks to come back",
    "%(count)s people ask to come back",
    count,
  );
  return count > 0 && button({ class: "quiet button", id: "claims-call" }, open, label);
}
