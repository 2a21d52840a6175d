import { byId, setText } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";

/**
 * Show the table during a round and the lobby between rounds.
 * @param {import("./session.js").Session} session
 */
export function switchScreens(session) {
  session.watch((room, { dealt }) => {
    const { live } = session;
    document.body.dataset.mode = room.settings.mode;
    document.body.dataset.screen = live ? "play" : "lobby";
    byId("play").hidden = !live;
    byId("lobby").hidden = Boolean(live);
    setText(
      byId("heading"),
      live
        ? gettext("Round %(number)s", { number: live.number })
        : isolate(room.settings.name || "Mandli"),
    );
    if (dealt) byId("heading").focus();
  });
}
