// Reads the table aloud, for somebody who has switched on large text and speech.

import { all, plainText, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefers } from "../lib/preferences.js";
import { toast } from "../room/notices.js";
import { Narrator } from "./narrator.js";
import { Speaker } from "./speaker.js";
import { chooseVoice } from "./voices.js";
import { fetchWords } from "./words.js";

/** @import { Game } from "../types.js" */
/** @import { Spoken, Words } from "./types.js" */

/** Voices load late, and Safari 15 has no event for that, so they are looked for again and again. */
const LOOK_EVERY_MS = 500;
const VOICES_DUE_MS = 3000;
/** Another player's turn is told only if they keep the table waiting. */
const LULL_MS = 3000;

/**
 * @param {import("../room/session.js").Session} session @param {() => boolean} isOn
 * @returns {() => void} To be called when the switch has been tapped.
 */
export function readAloud(session, isOn) {
  const page = document.documentElement.lang;
  const startedAt = performance.now();
  const narrator = new Narrator(session);
  const speaker = new Speaker((heard) => {
    isBlocked = !heard;
    hasSpoken = heard;
    showNote();
  });
  /** @type {ReturnType<typeof chooseVoice>} */
  let chosen;
  /** @type {Map<string, Words | undefined>} By language, and undefined while they are fetched. */
  const wordsIn = new Map();
  /** @type {Map<Game["loadSpoken"], Spoken | undefined>} */
  const scripts = new Map();
  let isBlocked = false;
  let hasTapped = false;
  let hasSpoken = false;
  let owesGreeting = false;
  let lull = 0;
  const shown = new Set([""]);

  const isWanted = () => isOn() && prefers("sound", true);

  /** @param {string} text */
  function say(text) {
    if (chosen && text) speaker.say({ text: plainText(text), voice: chosen.voice });
  }

  function prepare() {
    chosen = chooseVoice(window.speechSynthesis?.getVoices() ?? [], page, navigator.language);
    const [language, load] = [chosen?.language, session.game?.loadSpoken];
    if (language) fetchOnce(wordsIn, language, () => fetchWords(language));
    if (language && load) fetchOnce(scripts, load, load);
  }

  /** @template K, V @param {Map<K, V | undefined>} kept @param {K} key @param {() => Promise<V>} get */
  function fetchOnce(kept, key, get) {
    if (kept.has(key) || !session.online) return;
    kept.set(key, undefined);
    get().then(
      (fetched) => kept.set(key, fetched),
      () => setTimeout(() => kept.delete(key), VOICES_DUE_MS),
    );
  }

  function update() {
    if (isOn()) prepare();
    showNote();
    const words = isWanted() && chosen && wordsIn.get(chosen.language);
    if (!words) {
      speaker.stop();
      return narrator.skip();
    }
    if (owesGreeting) say(words.gettext("I will tell you what happens at the table."));
    owesGreeting = false;
    const news = narrator.news();
    const spoken = (session.game && scripts.get(session.game.loadSpoken)) || (() => "");
    const text = narrator.tell(news, spoken, words, speaker.isBusy || isMicOn());
    if (!text) return;
    clearTimeout(lull);
    if (news.isOwnTurn) speaker.stop();
    // Browsers do not take speech out of the mic's sound, so the whole call would hear it all.
    else if (isMicOn()) return;
    say(text);
    lull = setTimeout(function fill() {
      if (speaker.isBusy) lull = setTimeout(fill, LULL_MS);
      else if (isWanted() && !isMicOn()) say(narrator.whoseTurn(words));
    }, LULL_MS);
  }

  function note() {
    if (!isOn()) return "";
    if (!chosen) {
      return performance.now() - startedAt < VOICES_DUE_MS ? "" : noVoice();
    }
    if (!isWanted()) return gettext("Speech is silent while “Sound and vibration” is off.");
    if (isBlocked) {
      return hasTapped
        ? gettext("The phone did not speak. Check the text-to-speech voice in its settings.")
        : gettext("Tap the screen once to hear the table.");
    }
    if (isMicOn()) return gettext("While your mic is on, only your own turns are spoken.");
    return page !== "en" && chosen.language !== "hi"
      ? gettext(
          "This phone has no Hindi voice, so an English one speaks. Its settings can add one.",
        )
      : "";
  }

  function showNote() {
    const text = note();
    for (const place of all("[data-speech-note]")) {
      place.hidden = !text;
      setText(place, text);
    }
    // In a round the switch is out of sight, in the menu.
    if (!shown.has(text) && session.live && !all("#menu[open]")[0]) toast(text);
    shown.add(text);
  }

  /** iOS lets a page speak once it has spoken during a tap. */
  function unlock() {
    if (!isWanted() || !chosen || speaker.isBusy || hasSpoken) return;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: chosen.voice }));
    hasTapped = true;
    isBlocked = false;
  }

  // iOS sends no click for a tap on something plain, such as the felt.
  for (const type of ["click", "pointerup"]) addEventListener(type, unlock);
  addEventListener("pagehide", () => speaker.stop());
  session.watch(update);
  setInterval(update, LOOK_EVERY_MS);
  return () => {
    owesGreeting = hasTapped = isOn();
    update();
  };
}

function isMicOn() {
  return all('[data-taps=mic][aria-pressed="true"]').length > 0;
}

function noVoice() {
  return window.speechSynthesis
    ? gettext("This phone has no voice of its own. Add one under text-to-speech in its settings.")
    : gettext("This browser cannot speak. Open the link in Chrome or Safari to hear the table.");
}
