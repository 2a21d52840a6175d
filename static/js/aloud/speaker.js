// Speaks one thing at a time. Only the newest waits, so speech never falls behind the table.

import { tagOf } from "./voices.js";

/** Some engines never report an end, or a start that they have refused. */
const START_MS = 3000;
const MS_A_LETTER = 150;

/** @typedef {{text: string, voice: SpeechSynthesisVoice}} Line */

export class Speaker {
  /** Kept, because Safari drops the events of one that is collected. @type {SpeechSynthesisUtterance?} */
  #speaking = null;
  /** @type {Line?} */
  #waiting = null;
  #timer = 0;
  #reported;

  /** @param {(heard: boolean) => void} reported Told whether each line began to be spoken. */
  constructor(reported) {
    this.#reported = reported;
  }

  get isBusy() {
    return this.#speaking !== null;
  }

  /** @param {Line} line */
  say(line) {
    if (this.#speaking) this.#waiting = line;
    else this.#begin(line);
  }

  stop() {
    clearTimeout(this.#timer);
    const wasBusy = this.isBusy;
    this.#speaking = this.#waiting = null;
    if (wasBusy) speechSynthesis.cancel();
  }

  /** @param {Line} line */
  #begin({ text, voice }) {
    const utterance = new SpeechSynthesisUtterance(text);
    const isCurrent = () => this.#speaking === utterance;
    const finish = () => {
      const next = this.#waiting;
      this.stop();
      if (next) this.#begin(next);
    };
    const fail = () => {
      this.stop();
      this.#reported(false);
    };
    // Android goes by the language, and the others by the voice.
    utterance.lang = tagOf(voice);
    utterance.voice = voice;
    utterance.onstart = () => {
      if (!isCurrent()) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(finish, START_MS + text.length * MS_A_LETTER);
      this.#reported(true);
    };
    utterance.onend = () => {
      if (!isCurrent()) return;
      this.#speaking = null;
      finish();
    };
    utterance.onerror = () => isCurrent() && fail();
    this.#speaking = utterance;
    this.#timer = setTimeout(fail, START_MS);
    speechSynthesis.speak(utterance);
  }
}
