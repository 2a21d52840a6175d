// The reactions: above the hand during a round, and in the chat sheet between rounds.

import { byId, el } from "../lib/dom.js";
import { REACTIONS } from "./phrases.js";

/** @param {import("../room/session.js").Session} session */
export function offerReactions(session) {
  const [row, opener] = [byId("reactions"), byId("open-reactions")];
  /** A short window has no room for the row, which there takes the place of the line of news. */
  const unfold = (/** @type {boolean} */ on) => opener.setAttribute("aria-expanded", String(on));
  opener.addEventListener("click", () => unfold(opener.getAttribute("aria-expanded") !== "true"));
  for (const reaction of /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS))) {
    const label = REACTIONS[reaction];
    const button = el(
      "button",
      { class: "tool", "aria-label": label, title: label },
      [...label][0],
    );
    button.addEventListener("click", () => {
      session.send({ type: "react", reaction });
      row.closest("dialog")?.close();
      unfold(false);
    });
    row.append(button);
  }
  session.watch(() => {
    const before = session.live ? opener : byId("chat-limit");
    if (before.nextElementSibling !== row) before.after(row);
  });
}
