// How the host ends an evening, or a round that was dealt by mistake.

import { gettext } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { ask, closeSheets } from "../member/sheets.js";
import { openNight } from "../room/night.js";
import { isTonight } from "../room/view.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** Between rounds: to end the evening, or to take that back. @param {Room} room @param {Session} session */
export function eveningButton(room, session) {
  if (room.practice || !isTonight(session)) return null;
  if (room.evening?.podium) {
    return button({ id: "play-on" }, () => session.send({ type: "play_on" }), gettext("Play on"));
  }
  if (!room.evening?.rounds) return null;
  const label = openNight(room) ? gettext("End the night") : gettext("End the evening");
  return button({ id: "end-evening" }, () => endEvening(session), label);
}

/** During a round. @param {Room} room @param {Session} session */
export function roundButtons({ evening, practice, stand_in_host }, session) {
  if (!session.isHost || !session.live) return [];
  /** @param {string} id @param {"pause" | "play_on" | "end_evening"} type @param {string} label */
  const sends = (id, type, label) =>
    button({ id, "data-closes": true }, () => session.send({ type }), label);
  const last = evening?.last_round
    ? sends("last-round", "play_on", gettext("Play on after this round"))
    : sends("last-round", "end_evening", gettext("Make this the last round"));
  const cancel = () => cancelRound(session);
  return [
    session.live.paused !== "host" && sends("pause-round", "pause", gettext("Pause the round")),
    !practice && isTonight(session) && last,
    !practice &&
      !stand_in_host &&
      button({ id: "cancel-round" }, cancel, gettext("Cancel the round")),
  ];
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
