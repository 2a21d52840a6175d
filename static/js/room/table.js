// The table during a round: the room's seats, around whatever the game draws.

import { drawApart } from "../lib/apart.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { centreOf, flyCards } from "../lib/motion.js";
import { roomMemory } from "../lib/room-memory.js";
import { tabMemory } from "../lib/tab-memory.js";
import { Seats } from "./seats.js";
import { stageShowdown } from "./showdown.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function showTable(session) {
  const seats = new Seats(byId("seats"), session);
  const sideline = document.getElementById("sideline");
  /** @param {string} name @returns {import("../types.js").Memory} */
  const forTheRound = (name) => {
    const memory = () => roomMemory(session.room, name, session.live?.number);
    return {
      remember: (value) => memory().remember(session.live ? value : undefined),
      recall: () => memory().recall(),
    };
  };
  const guesses = forTheRound("guesses");
  const guessed = () => /** @type {[number, boolean][]} */ (guesses.recall() ?? []);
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
    canAct: () => !session.pending && !session.isHeld && !session.isStaging,
    act: (prompt, answer) => session.act(prompt, answer),
    pending: () => session.pending,
    ...tabMemory("table", () => `${session.room?.you}/${session.round?.number}`),
    say: (text) => session.type({ type: "say", text }),
    words: {
      unsent: () => session.unsent("say"),
      heard: forTheRound("said"),
      draft: forTheRound("saying"),
    },
    hints: () => session.room?.settings.hints ?? false,
    age: () => performance.now() - session.roundReceivedAt,
  };
  /** @type {{number: number, you: number | null, view: ReturnType<import("../types.js").Game["mount"]>} | null} */
  let mounted = null;

  stageCalls(session, stage.seatElement);

  /** @type {string[]} This member's own lines that the present socket has been told. */
  let known = [];
  session.on("link", () => {
    known = [];
  });
  session.on("said", ({ member, seat, text }) => {
    if (member === session.room?.you) known.push(text);
    mounted?.view.heard?.(seat, text);
  });
  session.on("caught_up", () => session.live && mounted?.view.connected?.(known));
  session.on("settled", ({ line, arrived }) => {
    if (line.type === "say" && !arrived) mounted?.view.refused?.(line.text);
  });
  session.on("guessed", ({ event, lie }) => {
    guesses.remember([...new Map(guessed()).set(event, lie)]);
    mounted?.view.guessed?.(event, lie);
  });
  session.watch((_, { newEvents, dealt }) => {
    const { live, game } = session;
    if (session.round?.over) {
      for (const memory of [guesses, stage.words?.heard, stage.words?.draft])
        memory?.remember(undefined);
    }
    if (!live || !game) return;
    const isNew = mounted?.number !== live.number || mounted.you !== live.you;
    if (!mounted || isNew) {
      seats.arrange(live);
      sideline?.replaceChildren();
      stage.caption.replaceChildren();
      mounted = { number: live.number, you: live.you, view: game.mount(stage) };
    }
    const { view } = mounted;
    // Someone who has left may still be asked something, such as a vote.
    if (stage.controls) stage.controls.hidden = !session.isPlaying && !live.prompt;
    drawApart(
      () => seats.show(live),
      () => view.show(live, newEvents, session.log),
    );
    if (isNew) for (const [event, lie] of guessed()) view.guessed?.(event, lie);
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

/** @param {Session} session @param {import("../types.js").Stage["seatElement"]} seatElement */
function stageCalls(session, seatElement) {
  /** @type {import("../messages.js").Crowd | undefined} It may come just before its call, or after. */
  let crowd;
  /** @param {import("../types.js").Staging | null} staging */
  function showCrowd(staging) {
    const play = session.log.findLast(({ kind }) => kind === "play");
    if (!crowd || crowd.number !== session.round?.number || crowd.event !== play?.n) return;
    const values = { lie: crowd.lie, count: crowd.guesses };
    staging?.note(gettext("%(lie)s of %(count)s said Jhooth", values));
  }
  session.on("crowd", (message) => {
    crowd = message;
    showCrowd(session.suspense.staging);
  });
  session.suspense.stage = (event, before) => {
    const showdown = session.game?.showdown(event, session.nameOf, before);
    const staging = showdown ? stageShowdown(showdown, byId("table"), seatElement) : null;
    showCrowd(staging);
    return staging;
  };
}
