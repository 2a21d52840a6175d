// Short messages: to everyone's eyes, or to a screen reader alone.

import { all, byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const notices = byId("notices");
const announcer = byId("announcer");
const ADVISE_AFTER_MS = 30_000;
let toastTimer = 0;
let adviceTimer = 0;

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
  session.on("unconfirmed", () =>
    toast(gettext("The connection dropped. If your last tap did nothing, tap again.")),
  );
  session.on("link", ({ up }) => {
    bringToFront();
    state.hidden = up;
    if (up || !adviceTimer) setText(state, up ? "" : gettext("Reconnecting…"));
    document.body.classList.toggle("offline", !up);
    if (up) {
      clearTimeout(adviceTimer);
      adviceTimer = 0;
    } else adviceTimer ||= setTimeout(() => advise(state), ADVISE_AFTER_MS);
  });
  session.watch(bringToFront);
  for (const dialog of all("dialog")) dialog.addEventListener("close", bringToFront);
}

/** A tunnel that restarts has a new address, which this page cannot learn. @param {Element} state */
function advise(state) {
  setText(
    state,
    gettext("Still reconnecting. If your internet works, ask the host for a new link."),
  );
}

/** The strip that the screen on show keeps for passing messages. The lobby has its own. */
export function noticeStrip() {
  return all("[data-notices]").findLast((strip) => !strip.closest("[hidden]")) ?? document.body;
}

/** An open dialog covers and silences all that is outside it. */
function bringToFront() {
  const front = all("dialog[open]").at(-1) ?? noticeStrip();
  if (notices.parentElement !== front) front.append(notices, announcer);
}
