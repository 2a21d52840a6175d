// The chat sheet: the lines so far, the phrases, and the unread mark on its button.

import { byId, el, outdated, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { runComposer } from "./composer.js";
import { followEnd } from "./following.js";
import { stayAboveKeyboard } from "./keyboard.js";
import { offerMuting } from "./muting.js";
import { PHRASES } from "./phrases.js";
import { wordsOf } from "./words.js";

/** @import { Conversation, Line } from "./conversation.js" */

/**
 * @param {import("../room/session.js").Session} session @param {Conversation} conversation
 * @param {import("./bubbles.js").Bubbles} bubbles
 */
export function runSheet(session, conversation, bubbles) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("chat"));
  const list = byId("chat-lines");
  const follow = followEnd(list);
  /** @type {HTMLElement[]} This member's lines that are on their way. They come last. */
  let pending = [];
  runComposer(session);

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
    list.replaceChildren(...conversation.lines.map(item), ...pending);
    follow(true);
    markUnread();
  }

  function drawPending() {
    const texts = session.unsent("chat");
    if (!outdated(list, texts)) return;
    for (const each of pending) each.remove();
    pending = texts.map((text) => {
      const shown = item({ member: session.room?.you ?? 0, text, typed: true });
      shown.classList.add("pending");
      shown.append(" ", el("small", {}, gettext("Sending…")));
      return shown;
    });
    list.append(...pending);
    follow(pending.length > 0);
  }

  for (const phrase of /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES))) {
    const button = el("button", { class: "button", "data-closes": true }, PHRASES[phrase]);
    button.addEventListener("click", () => session.send({ type: "chat", phrase }));
    byId("phrases").append(button);
  }
  offerMuting(session, conversation, (member) => {
    bubbles.remove(member);
    drawAll();
  });
  stayAboveKeyboard(sheet, byId("chat-form"));
  // On the window, like the listener that opens the sheet, so that it is open by then.
  addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest('[data-opens="chat"]')) drawAll();
  });
  // The sheet hides the table, and a clock may start behind it.
  const showTurn = () => byId("chat-turn").toggleAttribute("hidden", !session.ownClock);
  session.watch(showTurn);
  showTurn();
  list.dataset.empty = gettext(
    "Everyone in the room sees what you say here. The server saves none of it.",
  );
  const dropTheGone = () => session.room && conversation.keepOnlyFrom(session.room.members);
  session.on("room", () => dropTheGone() && drawAll());
  session.watch(drawPending);
  dropTheGone();
  drawAll();

  return {
    /** @param {Line} line */
    add(line) {
      list.insertBefore(item(line), pending[0] ?? null);
      const most = conversation.lines.length + pending.length;
      while (list.childElementCount > most) list.firstElementChild?.remove();
      follow(line.member === session.room?.you);
      markUnread();
    },
  };
}
