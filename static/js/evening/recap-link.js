import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { roomPage } from "../room/view.js";

/** @param {import("../room/session.js").Session} session @param {string} style */
export function recapLink(session, style) {
  const href = roomPage(session, `evenings/${session.room?.evening?.number}/`);
  return el("a", { class: style, href }, gettext("Share tonight’s recap"));
}
