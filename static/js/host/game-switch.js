// The choice of game, at the top of the lobby.

import { byId, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openNight } from "../room/night.js";
import { controlSetter } from "./controls.js";

/** @param {import("../room/session.js").Session} session */
export function runGameSwitch(session) {
  const form = byId("game-switch");
  const [choice] = form.children;
  const held = el("small", {}, gettext("To change the game, end the night first."));
  choice.after(held);
  const setControls = controlSetter(session);

  form.addEventListener("change", ({ target }) => {
    session.send({ type: "settings", game: /** @type {HTMLInputElement} */ (target).value });
  });
  byId("to-options").addEventListener("click", () => byId("settings").scrollIntoView());

  session.watch((room) => {
    form.hidden = !session.isHost || session.live !== null;
    held.hidden = !openNight(room);
    choice.toggleAttribute("disabled", !held.hidden);
    setControls(form, { game: room.settings.game });
  });
}
