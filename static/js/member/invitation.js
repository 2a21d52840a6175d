// The invitation's link, WhatsApp message and QR code, in the language that is chosen for it.

import { copyLink } from "../lib/clipboard.js";
import { all, byId, el, plainText } from "../lib/dom.js";
import { redrawRegions } from "../lib/region.js";
import { toast } from "../room/notices.js";
import { viewOf } from "../room/view.js";

/** A tunnel can change it, and puts a new one in its place. */
const linkBox = () => /** @type {HTMLInputElement} */ (byId("link"));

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
    const link = linkBox();
    const qr = /** @type {HTMLImageElement} */ (all("[data-invitation=qr]")[0]);
    link.value = withLanguage(link.defaultValue);
    if (qr.src !== withLanguage(qr.src)) qr.src = withLanguage(qr.src);
    const language = choice.value || document.documentElement.lang;
    const message = whatsAppAddress(greetings[language][session.room.settings.game]);
    all("[data-invitation=whatsapp]")[0].setAttribute("href", message);
  }

  function changed() {
    update();
    redrawRegions();
  }

  const [invitation, screen, sheet] = ["invite", "alone", "invite-sheet"].map(byId);
  session.watch(() => {
    const home = viewOf(session) === "invitation" ? screen : sheet;
    if (invitation.parentElement !== home) home.append(invitation);
    update();
  });
  choice.addEventListener("change", changed);
  // A tunnel that has come back has a new address.
  addEventListener("invitation", changed);
  byId("copy-link").addEventListener("click", async () => toast(await copyLink(linkBox())));
}

/**
 * A link to a ready message, which ends in the invitation.
 * @param {import("../lib/dom.js").Attributes} attributes @param {string} words
 * @param {import("../lib/dom.js").Child[]} label
 */
export function whatsAppLink(attributes, words, ...label) {
  const away = { href: whatsAppAddress(words), target: "_blank", rel: "noopener noreferrer" };
  return el("a", { ...attributes, ...away }, ...label);
}

/** @param {string} words */
function whatsAppAddress(words) {
  return `https://wa.me/?text=${encodeURIComponent(`${plainText(words)} ${linkBox().value}`)}`;
}
