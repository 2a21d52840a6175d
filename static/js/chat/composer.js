// The chat's box. What is typed in it, or is on its way from it, outlasts a reload.

import { byId, setEnabled } from "../lib/dom.js";
import { roomMemory } from "../lib/room-memory.js";
import { TypingBox } from "../lib/typing-box.js";

/** @param {import("../room/session.js").Session} session */
export function runComposer(session) {
  const button = byId("chat-send");
  const memory = roomMemory(session.room, "draft");
  const field = /** @type {HTMLInputElement} */ (byId("chat-text"));
  const box = new TypingBox(field, byId("chat-limit"), changed);
  /** @type {string[]} They wait for the lines behind them, so as to come back in order. */
  const failed = [];

  function changed() {
    setEnabled(button, !box.isTooLong);
    const unsent = [...failed, ...session.unsent("chat"), box.draft];
    memory.remember(unsent.filter(Boolean).join(" ") || undefined);
  }

  // Taking the focus would close the phone's keyboard after every line.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  byId("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    box.sendWith((text) => session.type({ type: "chat", text }));
  });
  session.on("settled", ({ line, arrived }) => {
    if (line.type !== "chat") return;
    if (!arrived) failed.push(line.text);
    if (session.unsent("chat").length === 0) box.giveBack(failed.splice(0));
    changed();
  });
  box.fill(String(memory.recall() ?? ""));
}
