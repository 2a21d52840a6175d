// How the host ends an evening, or a round that was dealt by mistake.

import { byId, el, outdated, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { ask, closeSheets } from "../member/sheets.js";
import { openNight } from "../room/night.js";
import { isTonight } from "../room/totals.js";

/** @import { Session } from "../room/session.js" */

const ROUNDS = [3, 5, 7, 10];
const POINTS = [50, 100, 150, 200];

/** @param {Session} session */
export function runEnding(session) {
  const target = /** @type {HTMLSelectElement} */ (byId("target"));
  const isCalled = () => session.room?.evening?.last_round;

  target.addEventListener("change", (event) => {
    event.stopPropagation();
    const [play_to_rounds, play_to_points] = target.value.split("/").map(Number);
    session.send({ type: "settings", play_to_rounds, play_to_points });
  });
  byId("last-round").addEventListener("click", () => {
    session.send({ type: isCalled() ? "play_on" : "end_evening" });
  });
  byId("play-on").addEventListener("click", () => session.send({ type: "play_on" }));
  byId("end-evening").addEventListener("click", () => endEvening(session));
  byId("cancel-round").addEventListener("click", () => cancelRound(session));

  session.watch(({ settings, evening, practice, stand_in_host }) => {
    const hosts = session.isHost && !practice;
    const tonight = hosts && isTonight(session) ? evening : null;
    byId("end-evening").hidden = !tonight?.rounds || Boolean(tonight.podium);
    setText(
      byId("end-evening"),
      openNight(session.room) ? gettext("End the night") : gettext("End the evening"),
    );
    byId("play-on").hidden = !tonight?.podium;
    byId("last-round").hidden = !tonight || !session.live;
    byId("cancel-round").hidden = !hosts || !session.live || stand_in_host;
    setText(
      byId("last-round"),
      isCalled() ? gettext("Play on after this round") : gettext("Make this the last round"),
    );
    const chosen = [settings.play_to_rounds, settings.play_to_points];
    if (outdated(target, chosen)) offerTargets(target, chosen);
  });
}

/** @param {HTMLSelectElement} select @param {number[]} chosen A program may have set any. */
function offerTargets(select, chosen) {
  const usual = [[0, 0], ...ROUNDS.map((it) => [it, 0]), ...POINTS.map((it) => [0, it])];
  const values = new Set([...usual, chosen].map((pair) => pair.join("/")));
  select.replaceChildren(
    ...[...values].map((value) => {
      const [rounds, points] = value.split("/").map(Number);
      const ends = [
        rounds && ngettext("After %(count)s round", "After %(count)s rounds", rounds),
        points && gettext("At %(count)s points", { count: points }),
      ];
      return el("option", { value }, ends.filter(Boolean).join(" / ") || gettext("When I say"));
    }),
  );
  select.value = chosen.join("/");
}

/** @param {Session} session */
function endEvening(session) {
  const [title, detail] = openNight(session.room)
    ? [
        gettext("End the night?"),
        gettext(
          "Everyone sees who stood last, and tonight’s podium. You can then play on with a new night or another game.",
        ),
      ]
    : [gettext("End the evening?"), gettext("Everyone sees tonight’s podium and awards.")];
  ask(title, detail, [
    { label: gettext("Show the podium"), chosen: () => session.send({ type: "end_evening" }) },
  ]);
}

/** @param {Session} session */
function cancelRound(session) {
  const number = session.live?.number;
  const chosen = () => {
    session.send({ type: "cancel_round", number });
    closeSheets();
  };
  ask(
    gettext("Cancel this round?"),
    gettext("Nobody gets points for it, and everyone sees that you cancelled it."),
    [{ label: gettext("Yes, cancel it"), danger: true, chosen }],
  );
}
