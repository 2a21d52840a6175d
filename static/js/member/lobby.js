// Starting a round, and what a member who is not playing is told.

import { all, byId, isEnabled, setEnabled, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { isStanding, openNight, peopleNeeded } from "../room/night.js";
import { toast } from "../room/notices.js";
import { playersNeeded, playersReady } from "../room/people.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function runLobby(session) {
  const start = byId("start");
  /** @type {boolean | undefined} */
  let wasHost;

  start.addEventListener("click", () => {
    if (isEnabled(start)) session.send({ type: "start" });
  });

  session.watch((room) => {
    if (location.hash === "#deal") {
      history.replaceState(history.state, "", location.pathname);
      dealOnceCaughtUp(session);
    }
    if (session.isHost && wasHost === false) toast(gettext("You are the host now."));
    wasHost = session.isHost;
    const tonight = room.evening?.tonight ? room.evening : null;
    byId("recap-link").hidden = !tonight?.rounds || Boolean(tonight.podium);
    for (const link of all("[data-recap]")) {
      link.setAttribute("href", `/r/${room.code}/evenings/${room.evening?.number}/`);
    }
    const watching = session.me?.watching ?? true;
    start.hidden = !session.isHost;
    setEnabled(start, session.online && playersNeeded(room) === 0);
    setText(start, nextDeal(room, tonight));
    const news = tonight?.podium
      ? [gettext("The evening is over.")]
      : [...(tonight ? afterANight(room) : []), status(room, session)];
    setText(byId("lobby-status"), news.join(" "));
    for (const button of all('[data-sends="sit"]'))
      button.hidden = !watching || openNight(room) !== null;
    byId("watching").hidden = session.isPlaying || Boolean(session.live?.prompt);
    const why = watching
      ? gettext("You are watching.")
      : gettext("You are watching until the next deal.");
    setText(
      byId("watching-status"),
      room.cards_elsewhere === null ? outOfTheNight(room) || why : "",
    );
  });
}

/** @param {Room} room @param {Room["evening"]} tonight */
function nextDeal(room, tonight) {
  if (tonight?.podium) return gettext("Start a new evening");
  if (tonight?.last_round) return gettext("Last round");
  if (room.by_night) return openNight(room) ? gettext("Next deal") : gettext("Start the night");
  return tonight ? gettext("Next round") : gettext("Start the round");
}

/** What playing on means, once a night has ended. @param {Room} room */
export function afterANight({ night }) {
  if (!night?.over) return [];
  const back = night.sat_down.length > 0 ? [gettext("Those who sat down are dealt in again.")] : [];
  return [...back, gettext("Tonight’s points carry on.")];
}

/** Why the night's next deal will pass this member by, if it will. @param {Room} room */
function outOfTheNight(room) {
  const night = openNight(room);
  if (!night || isStanding(room, room.you)) return "";
  return night.seated.includes(room.you ?? 0)
    ? gettext("You have sat down for the night. You can still vote on an answer.")
    : gettext("A night is being played. You watch until it ends.");
}

/** @param {Room} room @param {Session} session */
function nightStatus(room, session) {
  const absent = room.members.filter((it) => !it.online && isStanding(room, it.member));
  const name = absent.map((it) => isolate(it.name)).join(", ");
  if (peopleNeeded(room) > 0) {
    const least = room.fewest_playing;
    return gettext("The deal takes %(least)s. Wait for %(name)s, or end the night.", {
      least,
      name,
    });
  }
  if (!session.isHost) return outOfTheNight(room) || waitingForHost(room, session);
  return name
    ? gettext("If you deal now, %(name)s will miss this deal and still stand.", { name })
    : gettext("%(count)s are still standing.", { count: room.night?.standing.length ?? 0 });
}

/** @param {Room} room @param {Session} session */
function waitingForHost({ host }, session) {
  return gettext("Waiting for %(name)s to deal", { name: session.person(host).name });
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

/** @param {Room} room @param {Session} session */
function status(room, session) {
  if (openNight(room)) return nightStatus(room, session);
  if (peopleNeeded(room) > 0 && room.members.some(({ bot }) => bot)) {
    const least = room.fewest_playing;
    return gettext("A night takes at least %(least)s people. Bots do not count as standing.", {
      least,
    });
  }
  const [needed, ready] = [playersNeeded(room), playersReady(room)];
  if (needed > 0) {
    return ngettext(
      "Waiting for %(count)s more player",
      "Waiting for %(count)s more players",
      needed,
    );
  }
  const waiting = waitingForHost(room, session);
  const seats = Math.max(...room.table_sizes.filter((size) => size <= ready));
  const people = room.members.filter((it) => it.online && !it.watching && !it.bot).length;
  const crowded =
    people > seats
      ? gettext("%(seats)s will play, and the others are first in line next time.", { seats })
      : gettext("%(seats)s will play. People are seated before bots.", { seats });
  if (seats < Math.min(ready, room.max_seats)) {
    // Everyone is told, because nobody expects to sit out while the table has room.
    const sizes = gettext("This game is for %(some)s or %(last)s players.", {
      some: room.table_sizes.slice(0, -1).join(", "),
      last: room.max_seats,
    });
    return session.isHost ? `${sizes} ${crowded}` : `${sizes} ${crowded} ${waiting}`;
  }
  if (!session.isHost) return waiting;
  return seats < ready ? crowded : gettext("%(count)s players are ready", { count: ready });
}
