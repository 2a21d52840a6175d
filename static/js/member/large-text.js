// The personal switch for large text and speech. The server gives a page its class from the cookie.

import { all, byId } from "../lib/dom.js";
import { reloadScripts } from "../lib/reload.js";

const { classList } = document.documentElement;
const isOn = () => classList.contains("large");

/** @param {import("../room/session.js").Session} session */
export function runLargeText(session) {
  const toggle = byId("large-text");
  /** @type {Promise<(() => void) | void> | undefined} */
  let speech;
  let saving = Promise.resolve();

  function loadSpeech() {
    speech ??= import("../aloud/index.js").then(
      ({ readAloud }) => readAloud(session, isOn),
      reloadScripts,
    );
    return speech;
  }

  toggle.addEventListener("click", async () => {
    const on = classList.toggle("large");
    toggle.setAttribute("aria-pressed", String(on));
    // iOS lets a page speak once it has spoken during a tap, and this one ends before the fetch.
    if (on) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    // biome-ignore lint/suspicious/noDocumentCookie: the oldest phones have no Cookie Store.
    document.cookie = `mandli_large=on; path=/; samesite=lax; max-age=${on ? 3e7 : 0}`;
    saving = saving.then(() => save(toggle.dataset.large ?? ""));
    (await loadSpeech())?.();
  });
  session.watch(() => isOn() && session.online && loadSpeech());
}

/** The script's cookie works offline, and the server's outlasts Safari's week. @param {string} address */
async function save(address) {
  const { value } = /** @type {HTMLInputElement} */ (all("[name=csrfmiddlewaretoken]")[0]);
  const body = new URLSearchParams({ csrfmiddlewaretoken: value, large: isOn() ? "on" : "off" });
  await fetch(address, { method: "POST", body }).catch(() => {});
}
