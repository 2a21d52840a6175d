// The buttons that ask the table to wait, each with what is left of the limit.

import { all, el, isEnabled, setEnabled, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function offerWaiting(session) {
  for (const button of all("[data-waits]")) {
    const limit = el("small");
    button.append(gettext("Wait for me"), limit);
    button.addEventListener("click", () => {
      if (isEnabled(button) && session.send({ type: "wait" })) button.closest("dialog")?.close();
    });
    const draw = () => {
      const { room, live } = session;
      button.hidden = !session.isPlaying;
      if (!room || !live) return;
      const used = (live.waits ?? []).filter((seat) => seat === live.you).length;
      const left = room.waits_a_round - used;
      setEnabled(button, left > 0 && !session.isHeld);
      setText(limit, left > 0 ? someLeft(left, room.wait_seconds) : noneLeft(session));
    };
    session.watch(draw);
    draw();
  }
}

/** @param {number} count @param {number} seconds */
function someLeft(count, seconds) {
  return ngettext(
    "%(count)s left this round, for up to %(seconds)s s",
    "%(count)s left this round, each up to %(seconds)s s",
    count,
    { seconds },
  );
}

/** @param {Session} session */
function noneLeft({ isHost }) {
  return isHost
    ? gettext("None left. You can pause from the menu.")
    : gettext("None left. Ask the host to pause.");
}
