// The chat sheet: the lines so far, the reactions and phrases, and the unread mark on its button.

import { all, byId, el, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { runComposer } from "./composer.js";
import { stayAboveKeyboard } from "./keyboard.js";
import { offerMuting } from "./muting.js";
import { PHRASES, REACTIONS } from "./phrases.js";
import { wordsOf } from "./words.js";

/** @import { Conversation, Line } from "./conversation.js" */

const NEAR_THE_END_PX = 24;

/**
 * @param {import("../room/session.js").Session} session @param {Conversation} conversation
 * @param {import("./bubbles.js").Bubbles} bubbles
 */
export function runSheet(session, conversation, bubbles) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("chat"));
  const list = byId("chat-lines");
  const composer = runComposer(session);

  /** @param {Line} line */
  function item(line) {
    const { name, colour } = session.person(line.member);
    return el("li", { "data-colour": colour }, ...wordsOf(line, name));
  }

  function markUnread() {
    if (sheet.open) conversation.markRead();
    const count = conversation.unreadBy(session.room?.you);
    setText(byId("unread"), count > 9 ? "9+" : String(count || ""));
    const spoken = ngettext("%(count)s unread message", "%(count)s unread messages", count);
    setText(byId("unread-spoken"), count ? spoken : "");
  }

  function drawAll() {
    list.replaceChildren(...conversation.lines.map(item));
    list.scrollTop = list.scrollHeight;
    markUnread();
  }

  /** @param {string} list @param {string} label @param {import("../types.js").ClientMessage} message */
  function offer(list, label, message) {
    const button = el("button", { class: "button", "data-closes": true }, label);
    button.addEventListener("click", () => session.send(message));
    byId(list).append(button);
  }

  for (const reaction of /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS))) {
    offer("reactions", REACTIONS[reaction], { type: "react", reaction });
  }
  for (const phrase of /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES))) {
    offer("phrases", PHRASES[phrase], { type: "chat", phrase });
  }
  offerMuting(session, conversation, (member) => {
    bubbles.remove(member);
    drawAll();
  });
  stayAboveKeyboard(sheet, byId("chat-form"));
  for (const opener of all('[data-opens="chat"]')) opener.addEventListener("click", drawAll);
  // The sheet hides the table, and a clock may start behind it.
  const showTurn = () => byId("chat-turn").toggleAttribute("hidden", !session.ownClock);
  session.watch(showTurn);
  showTurn();
  list.dataset.empty = gettext("Everyone in the room sees what you say here. Nothing is saved.");
  byId("chat-body").hidden = false;

  return {
    /** @param {Line} line */
    add(line) {
      const isOwn = line.member === session.room?.you;
      const below = list.scrollHeight - list.scrollTop - list.clientHeight;
      list.append(item(line));
      while (list.childElementCount > conversation.lines.length) list.firstElementChild?.remove();
      // Somebody who has scrolled back is reading.
      if (isOwn || below < NEAR_THE_END_PX) list.scrollTop = list.scrollHeight;
      if (isOwn && line.typed) composer.delivered();
      markUnread();
    },
  };
}
