// The foot of the screen: what the table is set to, what it waits for, and the one thing to do next.

import { eveningButton } from "../host/ending.js";
import { askForBot } from "../host/people.js";
import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { button, region } from "../lib/region.js";
import { openNight, peopleNeeded } from "../room/night.js";
import { playersNeeded } from "../room/people.js";
import { terms } from "../room/terms.js";
import { isTonight, viewOf } from "../room/view.js";
import { cardsElsewhere } from "./browsers.js";
import { lobbyStatus, outOfTheNight } from "./status.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function showDocks(session) {
  region(session, "dock", (room) => !session.live && betweenRounds(room, session));
  region(session, "watching", (room) => {
    const { live, isPlaying } = session;
    return live && !isPlaying && !live.prompt && whileWatching(room, session);
  });
}

/** @param {Room} room @param {string} style */
export function inviteButton({ practice }, style) {
  const about = { class: style, "data-key": "invite", "data-opens": "invite-sheet" };
  return !practice && el("button", about, icon("invite"), gettext("Invite"));
}

/** @param {Session} session */
export function tableSheetTitle({ isHost }) {
  return isHost ? gettext("Host’s settings") : gettext("Rules in force");
}

/** @param {Room} room @param {Session} session */
function betweenRounds(room, session) {
  const isShort = playersNeeded(room) > 0;
  const wantsBot = isShort && peopleNeeded(room) === 0 && room.bot_levels.length > 0;
  const hosts = [
    wantsBot && button({ id: "add-bot" }, () => askForBot(session), gettext("Add a bot")),
    eveningButton(room, session),
  ];
  const invites = viewOf(session) === "gathering" && !(session.isHost && isTonight(session));
  const style = session.isHost ? "button" : "button grow";
  const buttons = [
    invites && inviteButton(room, isShort ? "primary button grow" : style),
    ...(session.isHost ? hosts : []),
    // Until there are enough players, the thing to do is to find them.
    session.isHost && !(wantsBot && !isTonight(session)) && dealButton(room, session),
  ];
  return [
    el(
      "button",
      { class: "summing-up", id: "open-table-sheet", "data-opens": "table-sheet" },
      icon(session.isHost ? "settings" : "log"),
      el("span", { class: "terms", id: "terms" }, terms(room, session)),
      el("small", {}, tableSheetTitle(session)),
    ),
    el("p", { id: "lobby-status", role: "status" }, lobbyStatus(room, session)),
    el("div", { class: "region row dealing" }, ...buttons),
    sitButton(room, session, gettext("Deal me in")),
  ];
}

/** @param {Room} room @param {Session} session */
function dealButton(room, session) {
  const isReady = session.online && playersNeeded(room) === 0;
  const about = { class: "primary button grow", id: "start", "aria-disabled": String(!isReady) };
  const tonight = isTonight(session) ? room.evening : null;
  return button(about, () => session.send({ type: "start" }), nextDeal(room, tonight));
}

/** @param {Room} room @param {Room["evening"]} tonight */
function nextDeal(room, tonight) {
  if (tonight?.podium) return gettext("Start a new evening");
  if (tonight?.last_round) return gettext("Last round");
  if (room.by_night) return openNight(room) ? gettext("Next deal") : gettext("Start the night");
  return tonight ? gettext("Next round") : gettext("Deal");
}

/** @param {Room} room @param {Session} session */
function whileWatching(room, session) {
  const why = session.me?.watching
    ? gettext("You are watching.")
    : gettext("You are watching until the next deal.");
  return [
    el("p", { class: "terms" }, terms(room, session)),
    cardsElsewhere(room, session) ?? el("p", { id: "watching-status" }, outOfTheNight(room) || why),
    sitButton(room, session, gettext("Deal me in next round")),
  ];
}

/** @param {Room} room @param {Session} session @param {string} label */
function sitButton(room, session, label) {
  const sit = () => session.send({ type: "sit" });
  return session.me?.watching && !openNight(room) && button({ "data-key": "sit" }, sit, label);
}
