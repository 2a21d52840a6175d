// The choice of game, at the top of the lobby.

import { byId } from "../lib/dom.js";
import { controlSetter } from "./controls.js";

/** @param {import("../room/session.js").Session} session */
export function runGameSwitch(session) {
  const form = byId("game-switch");
  const setControls = controlSetter(session);

  form.addEventListener("change", ({ target }) => {
    session.send({ type: "settings", game: /** @type {HTMLInputElement} */ (target).value });
  });
  byId("to-options").addEventListener("click", () => byId("settings").scrollIntoView());

  session.watch(({ settings }) => {
    form.hidden = !session.isHost || session.live !== null;
    setControls(form, { game: settings.game });
  });
}
