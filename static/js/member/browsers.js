// For a member with several browsers: where their cards are, and that one has been added.

import { byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefer, prefers } from "../lib/preferences.js";
import { announce, toast } from "../room/notices.js";

/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function followBrowsers(session) {
  offerCards(session);
  tellOfNewBrowser(session);
}

/** @param {Session} session */
function offerCards(session) {
  const where = el("p");
  const take = el("button", { class: "primary button" }, gettext("Play here instead"));
  const offer = el("div", { id: "cards-elsewhere", hidden: true }, where, take);
  take.addEventListener("click", () => session.send({ type: "play_here" }));
  session.watch(({ cards_elsewhere: label }) => {
    const home = byId(session.live ? "watching" : "lobby-scroll");
    if (offer.parentElement !== home) home.prepend(offer);
    offer.className = session.live ? "stack" : "panel";
    const text = label
      ? gettext("Your cards are on another browser: %(label)s.", { label })
      : gettext("Your cards are on another browser.");
    if (label !== null && offer.hidden) announce(text);
    offer.hidden = label === null;
    setText(where, text);
  });
}

/** It stays until it is dismissed, so a browser that was closed at the time is told too. @param {Session} session */
function tellOfNewBrowser(session) {
  const news = el("p");
  const seen = el("button", { class: "button grow" }, gettext("OK"));
  const href = `/r/${document.body.dataset.code}/me/#browsers`;
  const list = el("a", { class: "button grow", href }, gettext("My browsers"));
  const row = el("div", { class: "row" }, list, seen);
  const notice = el("div", { class: "panel", id: "new-browser", hidden: true }, news, row);
  let told = "";
  byId("claims").before(notice);
  seen.addEventListener("click", () => {
    prefer(told, true);
    notice.hidden = true;
  });
  session.watch(({ newer_browser: added }) => {
    const name = `told-of.${added?.browser}`;
    notice.hidden = !added || prefers(name, false);
    if (!added || notice.hidden || name === told) return;
    told = name;
    const label = added.label || gettext("A browser");
    setText(news, gettext("Signed in as you: %(label)s.", { label }));
    toast(news.textContent ?? "");
  });
}
