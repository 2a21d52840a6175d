// A big screen has no menu, and stays silent until it is clicked, so it has a button for sound.

import { byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefer, prefers } from "../lib/preferences.js";

export function offerSound() {
  const button = el("button", { class: "quiet button" });
  let clicked = false;
  const isOn = () => clicked && prefers("sound", true);
  const draw = () => setText(button, isOn() ? gettext("Turn sound off") : gettext("Turn sound on"));
  button.addEventListener("click", () => prefer("sound", !isOn()));
  addEventListener("click", () => {
    clicked = true;
    draw();
  });
  draw();
  byId("heading").after(button);
}
