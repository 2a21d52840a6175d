// The invitation's link, WhatsApp message and QR code, in the language that is chosen for it.

import { all, byId } from "../lib/dom.js";

/** @param {import("../room/session.js").Session} session */
export function runInvitation(session) {
  const choice = /** @type {HTMLSelectElement} */ (byId("invitation-language"));
  /** @type {Record<string, Record<string, string>>} By language, then by game. */
  const greetings = JSON.parse(byId("greetings").textContent ?? "");

  /** @param {string} address */
  function withLanguage(address) {
    const url = new URL(address);
    if (choice.value) url.searchParams.set("lang", choice.value);
    else url.searchParams.delete("lang");
    return url.href;
  }

  function update() {
    if (!session.room) return;
    const link = /** @type {HTMLInputElement} */ (byId("link"));
    const qr = /** @type {HTMLImageElement} */ (all("[data-invitation=qr]")[0]);
    link.value = withLanguage(link.defaultValue);
    if (qr.src !== withLanguage(qr.src)) qr.src = withLanguage(qr.src);
    const language = choice.value || document.documentElement.lang;
    const text = `${greetings[language][session.room.settings.game]} ${link.value}`;
    const message = `https://wa.me/?text=${encodeURIComponent(text)}`;
    all("[data-invitation=whatsapp]")[0].setAttribute("href", message);
  }

  session.watch(update);
  choice.addEventListener("change", update);
  // A tunnel that has come back has a new address.
  addEventListener("invitation", update);
}
