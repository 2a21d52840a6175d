// Offers a personal key in the lobby, to someone who has points or a room to lose, and no key.

import { copyKey } from "../lib/clipboard.js";
import { byId } from "../lib/dom.js";
import { toast } from "../room/notices.js";

/** @param {import("../room/session.js").Session} session */
export function run(session) {
  let asked = false;
  session.watch(async ({ code, you, founder, season_standings }) => {
    const { round } = session;
    if (asked || !round?.over) return;
    const hasPlayed = round.you !== null || season_standings.some((it) => it.member === you);
    if (!hasPlayed && you !== founder) return;
    asked = true;
    const offer = await fetchPart("#key-offer", `/r/${code}/key/`, { redirect: "manual" });
    if (!(offer instanceof HTMLFormElement)) return;
    byId("totals-panel").after(offer);
    offer.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!offer.hasAttribute("aria-busy")) showKey(offer);
    });
  });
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
  made.scrollIntoView({ block: "nearest" });
  made.querySelector("button")?.addEventListener("click", async () => {
    toast(await copyKey(byId("key")));
  });
  made.querySelector("a")?.addEventListener("click", (event) => {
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
