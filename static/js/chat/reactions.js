// The reactions: above the hand during a round, and always in the chat sheet.

import { all, el } from "../lib/dom.js";
import { REACTIONS } from "./phrases.js";

/** @param {import("../room/session.js").Session} session */
export function offerReactions(session) {
  for (const reaction of /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS))) {
    const label = REACTIONS[reaction];
    for (const row of all(".reactions")) {
      const about = { class: "tool", "aria-label": label, title: label };
      row.appendChild(el("button", about, [...label][0])).addEventListener("click", () => {
        session.send({ type: "react", reaction });
        row.closest("dialog")?.close();
      });
    }
  }
}
