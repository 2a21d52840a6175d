// Chat and reactions, fetched at the first tap, or when somebody first speaks.

import { loadStyles } from "../lib/dom.js";
import { isolate } from "../lib/i18n.js";
import { roomMemory } from "../lib/room-memory.js";
import { announce } from "../room/notices.js";
import { Bubbles } from "./bubbles.js";
import { Conversation, lineOf } from "./conversation.js";
import { REACTIONS } from "./phrases.js";
import { runSheet } from "./sheet.js";
import { offerWaiting } from "./waiting.js";

/** @typedef {import("../messages.js").ChatLine | import("../messages.js").Reaction} Heard */

/**
 * @param {import("../room/session.js").Session} session
 * @returns {Promise<(message: Heard) => void>} Shows what somebody said.
 */
export async function runChat(session) {
  if (!(await loadStyles("chat"))) throw new Error("Without its styles, chat would move the table");
  offerWaiting(session);
  const conversation = new Conversation(roomMemory(session.room, "chat"));
  const bubbles = new Bubbles(session);
  // A big screen has no sheet.
  const sheet = document.getElementById("chat") && runSheet(session, conversation, bubbles);

  return (message) => {
    const { member } = message;
    const isReaction = message.type === "reaction";
    const line = isReaction
      ? { member, text: REACTIONS[message.reaction], typed: false }
      : lineOf(message);
    const { text } = line;
    if (!text || conversation.isMuted(member)) return;
    if (!isReaction) {
      conversation.add(message);
      sheet?.add(line);
    }
    bubbles.show(line);
    announce(`${isolate(session.person(member).name)}: ${line.typed ? isolate(text) : text}`);
  };
}
