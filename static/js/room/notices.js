// Short messages: to everyone's eyes, or to a screen reader alone.

import { all, byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const notices = byId("notices");
const announcer = byId("announcer");
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const notice = byId("toast");
  bringToFront();
  notice.hidden = false;
  notice.replaceChildren();
  setText(notice, text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => notice.toggleAttribute("hidden", true), 2000 + text.length * 50);
}

/** @param {string} text */
export function announce(text) {
  bringToFront();
  announcer.append(el("p", {}, text));
  if (announcer.childElementCount > 12) announcer.firstElementChild?.remove();
}

/** @param {import("./session.js").Session} session */
export function showNotices(session) {
  const state = byId("link-state");
  session.on("error", ({ message }) => toast(message));
  session.on("unsent", () => toast(gettext("No connection. Try again in a moment.")));
  session.on("link", ({ up }) => {
    bringToFront();
    state.hidden = up;
    setText(state, up ? "" : gettext("Reconnecting…"));
    document.body.classList.toggle("offline", !up);
  });
  for (const dialog of all("dialog")) dialog.addEventListener("close", bringToFront);
}

/** An open dialog covers and silences all that is outside it. */
function bringToFront() {
  const front = all("dialog[open]").at(-1) ?? document.body;
  if (notices.parentElement !== front) front.append(notices, announcer);
}
