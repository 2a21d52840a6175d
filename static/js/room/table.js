// The table during a round: the room's seats, around whatever the game draws.

import { byId } from "../lib/dom.js";
import { centreOf, flyCards } from "../lib/motion.js";
import { tabMemory } from "../lib/tab-memory.js";
import { Seats } from "./seats.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function showTable(session) {
  const seats = new Seats(byId("seats"), session);
  const sideline = document.getElementById("sideline");
  /** @type {import("../types.js").Stage} */
  const stage = {
    centre: byId("centre"),
    caption: byId("caption"),
    controls: document.getElementById("controls"),
    sideline: sideline
      ? { element: sideline, guess: (event, lie) => session.send({ type: "guess", event, lie }) }
      : undefined,
    seatElement: (seat) => seats.element(seat),
    nameOf: session.nameOf,
    canAct: () => !session.pending && !session.isHeld,
    act: (prompt, answer) => session.act(prompt, answer),
    pending: () => session.pending,
    ...tabMemory("table", () => `${session.room?.you}/${session.round?.number}`),
    say: (text) => session.send({ type: "say", text }),
    hints: () => session.room?.settings.hints ?? false,
    age: () => performance.now() - session.roundReceivedAt,
  };
  /** @type {{number: number, view: ReturnType<import("../types.js").Game["mount"]>} | null} */
  let mounted = null;

  session.on("said", ({ seat, text }) => mounted?.view.heard?.(seat, text));
  session.on("guessed", ({ event, lie }) => mounted?.view.guessed?.(event, lie));
  session.watch((_, { newEvents, dealt }) => {
    const { live, game } = session;
    if (!live || !game) return;
    if (mounted?.number !== live.number) {
      seats.arrange(live);
      sideline?.replaceChildren();
      stage.caption.replaceChildren();
      mounted = { number: live.number, view: game.mount(stage) };
    }
    // Someone who has left may still be asked something, such as a vote.
    if (stage.controls) stage.controls.hidden = !session.isPlaying && !live.prompt;
    seats.show(live);
    mounted.view.show(live, newEvents, session.log);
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
