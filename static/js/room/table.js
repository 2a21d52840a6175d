// The table during a round: the room's seats and pause, around whatever the game draws.

import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { centreOf, flyCards } from "../lib/motion.js";
import { announce } from "./notices.js";
import { Seats } from "./seats.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function showTable(session) {
  const seats = new Seats(byId("seats"), session);
  /** @type {import("../types.js").Stage} */
  const stage = {
    centre: byId("centre"),
    controls: document.getElementById("controls"),
    seatElement: (seat) => seats.element(seat),
    nameOf: session.nameOf,
    canAct: () => session.online && !session.awaitingAnswer && session.live?.paused !== "host",
    act: (prompt, answer) => session.act(prompt, answer),
    say: (text) => session.send({ type: "say", text }),
    hints: () => session.room?.settings.hints ?? false,
    age: () => performance.now() - session.roundReceivedAt,
  };
  /** @type {{number: number, view: ReturnType<import("../types.js").Game["mount"]>} | null} */
  let mounted = null;

  byId("resume").addEventListener("click", () => session.send({ type: "resume" }));
  session.on("said", ({ seat, text }) => mounted?.view.heard?.(seat, text));
  session.watch((_, { newEvents, dealt }) => {
    const { live, game } = session;
    if (!live || !game) return;
    if (mounted?.number !== live.number) {
      seats.arrange(live);
      mounted = { number: live.number, view: game.mount(stage) };
    }
    if (stage.controls) stage.controls.hidden = !session.isPlaying;
    seats.show(live);
    mounted.view.show(live, newEvents, session.log);
    showPause(session);
    if (!dealt) return;
    live.seats.forEach(({ cards }, seat) => {
      flyCards(
        centreOf(stage.centre),
        centreOf(seats.element(seat)),
        Math.min(cards, 4),
        seat * 70,
      );
    });
  });
}

/** @param {Session} session */
function showPause(session) {
  const paused = session.live?.paused;
  const wasPaused = !byId("pause").hidden;
  byId("pause").hidden = !paused;
  if (!paused) return;
  const reason = {
    host: gettext("The host has paused the round."),
    idle: gettext("Nobody has played for two laps, so the clock has stopped."),
    empty: gettext("Waiting for a player to come back."),
  }[paused];
  setText(byId("pause-reason"), reason);
  byId("resume").hidden = !(session.isHost || (paused !== "host" && session.isPlaying));
  if (!wasPaused) announce(reason);
}
