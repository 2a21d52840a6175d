// Telling a player that it is their turn: a chime, a buzz, the tab's title and the screen reader.

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefer, prefers } from "../lib/preferences.js";
import { announce } from "../room/notices.js";

/** @type {AudioContext | null} */
let audio = null;

/** @param {import("../room/session.js").Session} session */
export function giveCues(session) {
  const title = document.title;
  const toggle = /** @type {HTMLInputElement} */ (byId("sound"));
  let cued = "";

  toggle.checked = prefers("sound", true);
  toggle.addEventListener("change", () => prefer("sound", toggle.checked));
  // Browsers allow sound and vibration only after a tap.
  addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
  });

  session.watch(() => {
    const { live } = session;
    const onTurn = live?.paused !== "host" && live?.clocks.some(({ seat }) => seat === live.you);
    const prompt = (onTurn && live?.prompt?.id) || "";
    document.title = prompt ? `● ${gettext("Your turn")} · ${title}` : title;
    if (live && prompt && prompt !== cued) {
      announce(`${gettext("Your turn")}. ${session.game?.turnHint(live)}`);
      if (toggle.checked) ring();
    }
    cued = prompt;
  });
}

function ring() {
  if (!audio) return;
  navigator.vibrate?.([60, 50, 60]);
  // Sa and Pa, like a small bell.
  for (const [hertz, after] of [
    [587, 0],
    [880, 0.13],
  ]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}
