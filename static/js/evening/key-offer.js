// Offers a personal key under a round's result, to someone who has points or a room to lose, and no key.

import { copyLink } from "../lib/clipboard.js";
import { byId } from "../lib/dom.js";
import { prefer, prefers } from "../lib/preferences.js";
import { toast } from "../room/notices.js";

/** @param {import("../room/session.js").Session} session */
export function offerKey(session) {
  let asked = false;
  /** @param {import("../types.js").Room} room */
  async function consider({ code, you, founder, season_standings }) {
    const { round } = session;
    const declined = `declined-key.${code}`;
    if (asked || you === null || !round?.over || prefers(declined, false)) return;
    const hasPlayed = round.you !== null || season_standings.some((it) => it.member === you);
    if (!hasPlayed && you !== founder) return;
    asked = true;
    const offer = await fetchPart("#key-offer", `/r/${code}/key/`, { redirect: "manual" });
    if (!(offer instanceof HTMLFormElement)) return;
    byId("own-key").append(offer);
    offer.querySelector("[data-dismisses]")?.addEventListener("click", () => {
      prefer(declined, true);
      offer.remove();
    });
    offer.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!offer.hasAttribute("aria-busy")) showKey(offer);
    });
  }
  session.watch(consider);
  if (session.room) consider(session.room);
}

/**
 * In place of the offer, because leaving the page would leave the table and its voice.
 * @param {HTMLFormElement} offer
 */
async function showKey(offer) {
  offer.setAttribute("aria-busy", "true");
  const request = { method: "POST", body: new FormData(offer) };
  const made = await fetchPart("#key-made", offer.getAttribute("action") ?? "", request);
  // The form's own page then says what went wrong.
  if (!made) return offer.submit();
  offer.replaceWith(made);
  // If the browser blocks this, the same link is there to tap.
  made.querySelector("a")?.click();
  made.scrollIntoView({ block: "nearest" });
  made.querySelector("button")?.addEventListener("click", async () => {
    toast(await copyLink(byId("own-link")));
  });
  made.querySelector("[data-dismisses]")?.addEventListener("click", (event) => {
    event.preventDefault();
    made.remove();
  });
}

/** @param {string} selector @param {string} url @param {RequestInit} request */
async function fetchPart(selector, url, request) {
  const response = await fetch(url, request).catch(() => null);
  if (!response?.ok) return null;
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  return body.querySelector(selector);
}
