// Offers a personal key in the lobby, to someone who has points or a room to lose, and no key.

import { byId } from "../lib/dom.js";

/** @param {import("../room/session.js").Session} session */
export function offerKey(session) {
  let asked = false;
  session.watch(async ({ code, you, founder, totals }) => {
    const { round } = session;
    if (asked || !round?.over) return;
    const hasPlayed = round.you !== null || totals.some((it) => it.member === you && it.rounds);
    if (!hasPlayed && you !== founder) return;
    asked = true;
    const response = await fetch(`/r/${code}/key/`, { redirect: "manual" }).catch(() => null);
    if (!response?.ok) return;
    const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
    const offer = body.querySelector("#key-offer");
    if (offer) byId("totals-panel").before(offer);
  });
}
