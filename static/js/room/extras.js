// Fetches chat, the sounds and the celebration when they are first needed. Play goes on without them.

import { all } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { reloadScripts } from "../lib/reload.js";

/** @param {import("./session.js").Session} session */
export function addExtras(session) {
  /** @type {Promise<(message: import("../chat/index.js").Heard) => void> | undefined} */
  let chat;
  /** @type {AudioContext | undefined} */
  let audio;
  let hasSounds = false;

  function loadChat() {
    chat ??= loadWords()
      .then(() => import("../chat/index.js"))
      .then(({ runChat }) => runChat(session));
    return chat;
  }

  // A browser remembers a failed import until the page is loaded again, so none is tried offline.
  function loadAfterTap() {
    const tapped = audio;
    if (!tapped || !session.online) return;
    if (!hasSounds)
      import("../effects/sounds.js").then(({ makeSounds }) => makeSounds(session, tapped));
    hasSounds = true;
    loadChat().catch(() => all("#chat[open]")[0] && reloadScripts());
  }

  // Browsers allow sound and vibration only after a tap.
  addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
    loadAfterTap();
  });
  session.on("link", loadAfterTap);
  for (const type of /** @type {const} */ (["reaction", "chat"])) {
    session.on(type, async (message) => (await loadChat())(message));
  }
  session.watch(async (_, { ended }) => {
    if (ended) (await import("../effects/celebration.js")).celebrateRound(session);
  });
}
