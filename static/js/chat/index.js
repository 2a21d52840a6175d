// Chat and reactions.

import { isolate } from "../lib/i18n.js";
import { roomMemory } from "../lib/room-memory.js";
import { announce } from "../room/notices.js";
import { Bubbles } from "./bubbles.js";
import { Conversation, lineOf } from "./conversation.js";
import { REACTIONS } from "./phrases.js";
import { runSheet } from "./sheet.js";
import { offerWaiting } from "./waiting.js";

/** @typedef {import("../messages.js").ChatLine | import("../messages.js").Reaction} Heard */

/** @param {import("../room/session.js").Session} session */
export function runChat(session) {
  offerWaiting(session);
  /** @type {((message: Heard) => void) | undefined} */
  let show;
  // What the tab has kept belongs to one member, and the first message says who this is.
  session.on("room", () => {
    show ??= openChat(session);
  });
  session.on("chat", (message) => show?.(message));
  session.on("reaction", (message) => show?.(message));
}

/**
 * @param {import("../room/session.js").Session} session
 * @returns {(message: Heard) => void} Shows what somebody said.
 */
function openChat(session) {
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
