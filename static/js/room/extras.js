// Fetches chat, the sounds and the celebration when they are first needed. Play goes on without them.

import { all } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { reloadScripts } from "../lib/reload.js";
import { roomMemory } from "../lib/room-memory.js";

/** @param {import("./session.js").Session} session */
export function addExtras(session) {
  /** @type {Promise<((message: import("../chat/index.js").Heard) => void) | void> | undefined} */
  let chat;
  /** @type {AudioContext | undefined} */
  let audio;
  let hasSounds = false;
  let hasFailed = false;

  // A browser remembers a failed import until the page is loaded again. That waits for the round
  // to end, unless somebody wants the chat sheet now.
  function recover() {
    if (!hasFailed || !session.online || (session.live && !all("#chat[open]")[0])) return;
    hasFailed = false;
    reloadScripts();
  }

  function failed() {
    hasFailed = true;
    recover();
  }

  function loadChat() {
    chat ??= loadWords("js/chat/index.js")
      .then(() => import("../chat/index.js"))
      .then(({ runChat }) => runChat(session))
      .catch(failed);
    return chat;
  }

  function loadAfterTap() {
    const tapped = audio;
    recover();
    if (!tapped || !session.online || hasSounds) return;
    hasSounds = true;
    import("../effects/sounds.js").then(({ makeSounds }) => makeSounds(session, tapped), failed);
    loadChat();
  }

  // Browsers allow sound and vibration only after a tap.
  addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
    loadAfterTap();
  });
  session.on("link", loadAfterTap);
  session.on("room", (room) => {
    if (["chat", "draft"].filter((name) => roomMemory(room, name).recall()).length > 0) loadChat();
  });
  for (const type of /** @type {const} */ (["reaction", "chat"])) {
    session.on(type, async (message) => (await loadChat())?.(message));
  }
  session.watch(async (_, { ended }) => {
    recover();
    if (ended) (await import("../effects/celebration.js").catch(failed))?.celebrateRound(session);
  });
}
