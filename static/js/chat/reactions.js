// The reactions: above the hand during a round, and in the chat sheet when they are not there.

import { byId, el } from "../lib/dom.js";
import { REACTIONS } from "./phrases.js";

/** @param {import("../room/session.js").Session} session */
export function offerReactions(session) {
  const [row, opener] = [byId("reactions"), byId("open-reactions")];
  const inSheet = /** @type {HTMLElement} */ (row.cloneNode());
  inSheet.removeAttribute("id");
  byId("chat-limit").after(inSheet);
  /** A short window has no room for the row, which there takes the place of the line of news. */
  const unfold = (/** @type {boolean} */ on) => opener.setAttribute("aria-expanded", String(on));
  opener.addEventListener("click", () => unfold(opener.getAttribute("aria-expanded") !== "true"));
  for (const reaction of /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS))) {
    const label = REACTIONS[reaction];
    for (const place of [row, inSheet]) {
      const about = { class: "tool", "aria-label": label, title: label };
      place.appendChild(el("button", about, [...label][0])).addEventListener("click", () => {
        session.send({ type: "react", reaction });
        place.closest("dialog")?.close();
        unfold(false);
      });
    }
  }
}
