// For a member with several browsers: where their cards are, and that one has been added.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefer, prefers } from "../lib/preferences.js";
import { button, redrawRegions } from "../lib/region.js";
import { announce, toast } from "../room/notices.js";
import { roomPage } from "../room/view.js";

/** @import { Room } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** Say each piece of news once. @param {Session} session */
export function followBrowsers(session) {
  let wereElsewhere = false;
  /** @type {number | undefined} */
  let told;
  session.watch((room) => {
    if (room.cards_elsewhere !== null && !wereElsewhere) announce(whereCardsAre(room));
    wereElsewhere = room.cards_elsewhere !== null;
    const added = unseenBrowser(room);
    if (added && added.browser !== told) toast(signedIn(added));
    told = added?.browser ?? told;
  });
}

/** @param {Room} room @param {Session} session */
export function cardsElsewhere(room, session) {
  if (room.cards_elsewhere === null) return null;
  const take = () => session.send({ type: "play_here" });
  return el(
    "div",
    { class: session.live ? "stack" : "panel", id: "cards-elsewhere" },
    el("p", {}, whereCardsAre(room)),
    button({ class: "primary button", id: "play-here" }, take, gettext("Play here instead")),
  );
}

/** It stays until it is dismissed, so a browser that was closed at the time is told too. @param {Room} room @param {Session} session */
export function newBrowser(room, session) {
  const added = unseenBrowser(room);
  if (!added) return null;
  const dismiss = () => {
    prefer(`told-of.${added.browser}`, true);
    redrawRegions();
  };
  const href = roomPage(session, "me/#browsers");
  const row = el(
    "div",
    { class: "row" },
    el("a", { class: "button grow", href }, gettext("My browsers")),
    button({ class: "button grow", "data-key": added.browser }, dismiss, gettext("OK")),
  );
  return el("div", { class: "panel", id: "new-browser" }, el("p", {}, signedIn(added)), row);
}

/** @param {Room} room */
function unseenBrowser({ newer_browser: added }) {
  return added && !prefers(`told-of.${added.browser}`, false) ? added : null;
}

/** @param {Room} room */
function whereCardsAre({ cards_elsewhere: label }) {
  return label
    ? gettext("Your cards are on another browser: %(label)s.", { label })
    : gettext("Your cards are on another browser.");
}

/** @param {{label: string}} browser */
function signedIn({ label }) {
  return gettext("Signed in as you: %(label)s.", { label: label || gettext("A browser") });
}
