// The text box. A line stays in it until the table has heard it, so a refusal loses nothing.

import { byId, isEnabled, setEnabled, setText } from "../lib/dom.js";
import { ngettext } from "../lib/i18n.js";

const LONGEST = 280;
const WARN_WITHIN = 40;

const characters = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** As a reader counts, and the server: a letter with its marks is one. @param {string} text */
function lengthOf(text) {
  return [...(characters?.segment(text) ?? text)].length;
}

/** @param {import("../room/session.js").Session} session */
export function runComposer(session) {
  const box = /** @type {HTMLInputElement} */ (byId("chat-text"));
  const button = byId("chat-send");
  let sent = "";
  let waiting = false;

  function showLimit() {
    const left = LONGEST - lengthOf(box.value.trim());
    const words =
      left < 0
        ? ngettext("%(count)s character too many", "%(count)s characters too many", -left)
        : ngettext("%(count)s character left", "%(count)s characters left", left);
    setText(byId("chat-limit"), left <= WARN_WITHIN ? words : "");
    box.setAttribute("aria-invalid", String(left < 0));
    setEnabled(button, left >= 0);
  }

  box.addEventListener("input", showLimit);
  // Taking the focus would close the phone's keyboard after every line.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  byId("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value;
    if (!text.trim() || !isEnabled(button) || (waiting && text === sent)) return;
    sent = text;
    waiting = session.send({ type: "chat", text: text.trim() });
  });
  for (const failure of /** @type {const} */ (["error", "link"])) {
    session.on(failure, () => {
      waiting = false;
    });
  }
  showLimit();

  return {
    delivered() {
      // Whatever was typed after the line stays.
      if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
      sent = "";
      waiting = false;
      showLimit();
    },
  };
}
