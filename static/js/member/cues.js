// Telling a player that it is their turn: the page's colour, its title, the screen reader, and the sound switch.

import { all, byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefer, prefers } from "../lib/preferences.js";
import { announce } from "../room/notices.js";

/** @param {import("../room/session.js").Session} session */
export function giveCues(session) {
  const title = document.title;
  const toggle = /** @type {HTMLInputElement} */ (byId("sound"));
  let cued = "";

  toggle.checked = prefers("sound", true);
  toggle.addEventListener("change", () => prefer("sound", toggle.checked));

  session.watch(() => {
    const { live } = session;
    const prompt = (session.ownClock && live?.prompt?.id) || "";
    document.title = prompt ? `● ${gettext("Your turn")} · ${title}` : title;
    // With several clocks, as in a vote, the turn itself may be somebody else's.
    const words = live && live.clocks.length > 1 ? gettext("Your choice") : gettext("Your turn");
    for (const cue of all(".turn-cue")) setText(cue, words);
    document.body.toggleAttribute("data-turn", Boolean(prompt) && !session.pending);
    if (live && prompt && prompt !== cued) {
      announce(`${gettext("Your turn")}. ${session.game?.turnHint(live)}`);
    }
    cued = prompt;
  });
}
