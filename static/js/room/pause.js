// A paused round's panel: why it is paused, for how long, and the button that resumes it.

import { all, byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { announce } from "./notices.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function showPause(session) {
  let announced = "";
  let timer = 0;

  function countDown() {
    clearTimeout(timer);
    const wait = session.live?.wait;
    const left = (wait?.ms_left ?? 0) - (performance.now() - session.roundReceivedAt);
    const count = Math.max(0, Math.ceil(left / 1000));
    setText(byId("pause-left"), wait ? gettext("Play resumes in %(count)s s", { count }) : "");
    if (wait && left > 0) timer = setTimeout(countDown, (left % 1000) + 1);
  }

  byId("resume").addEventListener("click", () => session.send({ type: "resume" }));
  session.watch(() => {
    const { live, isHost, isPlaying, isHeld } = session;
    const isOwn = Boolean(live?.wait && live.wait.seat === live.you);
    const reason = reasonOf(session, isOwn);
    byId("pause").hidden = !reason;
    setText(byId("pause-reason"), reason);
    setText(byId("resume"), isOwn ? gettext("I’m back") : gettext("Resume"));
    byId("resume").hidden = !(isHost || isOwn || (isPlaying && !isHeld));
    countDown();
    if (reason && reason !== announced) announce(reason);
    // In a small window the table may be scrolled away, and afterwards the buttons may be.
    if (reason && !announced) byId("pause").scrollIntoView({ block: "nearest" });
    if (announced && !reason) all("main")[0].scrollTo(0, 0);
    announced = reason;
  });
}

/** @param {Session} session @param {boolean} isOwn */
function reasonOf({ live, nameOf }, isOwn) {
  if (!live?.paused) return "";
  if (isOwn) return gettext("The table is waiting for you.");
  return {
    wait: gettext("%(name)s asked the table to wait.", { name: nameOf(live.wait?.seat ?? 0) }),
    host: gettext("The host has paused the round."),
    request: gettext("A player asks to come back. Waiting for the host’s answer."),
    idle: gettext("Nobody has played for two laps, so the clock has stopped."),
    empty: gettext("Waiting for a player to come back."),
  }[live.paused];
}
