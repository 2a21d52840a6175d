// This page's part in its room's voice. The other modules draw it.

import { Link } from "../lib/link.js";
import { Mesh } from "./mesh.js";
import { Microphone } from "./microphone.js";
import { Speaker } from "./speaker.js";

/** @import { Incoming, Mark, MicState, News, Problem, Roster } from "./types.js" */

const TEND_EVERY_MS = 500;
/** Longer than the other tab takes to reload or reconnect. */
const TAKE_BACK_AFTER_MS = 4000;

/**
 * @typedef {object} Watcher
 * @property {() => void} changed
 * @property {(problem: Problem) => void} failed
 * @property {(news: News) => void} news
 */

export class Call {
  /** "elsewhere" is in another tab, or on another device. @type {"out" | "in" | "elsewhere"} */
  place = "out";
  /** @type {Roster} */
  roster = { limit: 0, callers: [], may_speak: true };
  /** @type {Problem | null} */
  problem = null;
  #tab = newTabName();
  /** What this socket was last told of the mic: null until it is asked to join. @type {MicState?} */
  #told = null;
  /** A tap takes voice from another tab. A reload or a reconnection does not. */
  #insisting = false;
  #heldElsewhereAt = 0;
  #stopped = new AbortController();
  #code;
  #link;
  #watcher;

  /** @param {string} code @param {number} me @param {Watcher} watcher */
  constructor(code, me, watcher) {
    const { signal } = this.#stopped;
    const changed = () => this.#changed();
    this.me = me;
    this.#code = code;
    this.#watcher = watcher;
    this.speaker = new Speaker(changed, signal);
    this.microphone = new Microphone(changed, (problem) => this.#fail(problem), signal);
    this.mesh = new Mesh(me, this.speaker, (message) => this.#link.send(message), changed);
    this.#link = new Link(`/ws/rooms/${code}/voice/`, {
      message: (message) => this.#receive(message),
      state: (up) => up || this.#lostServer(),
    });
    const tending = setInterval(() => this.place === "out" || this.#tend(), TEND_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(tending));
    addEventListener("pagehide", () => this.#hangUp(this.place), { signal });
    this.#recall();
  }

  get isAudible() {
    return this.place === "in" && this.speaker.on && !this.speaker.blocked;
  }

  /** Everyone in voice, with any whose audio is outlasting their socket. */
  marks() {
    /** @type {Map<number, Mark>} */
    const marks = new Map(this.roster.callers.map(({ member, mic }) => [member, mic]));
    if (this.place === "in") marks.set(this.me, this.microphone.state);
    for (const [member, { state, caller }] of this.mesh.peers) {
      const heard = this.speaker.hears(member) ? caller.mic : "silenced";
      if (state === "connected") marks.set(member, heard);
      else marks.set(member, this.mesh.isSignalling ? state : "connecting");
    }
    return marks;
  }

  tapMic() {
    if (this.microphone.wanted) return this.microphone.mute();
    if (!this.#enter()) return;
    if (this.roster.may_speak) this.microphone.unmute();
    else this.#watcher.news("hushed");
  }

  tapSpeaker() {
    if (this.place === "in") this.speaker.toggle();
    else this.#enter();
    this.#remember();
  }

  leave() {
    this.problem = null;
    this.#hangUp("out");
  }

  /**
   * For someone who was removed, whether or not the voice socket is up to say so.
   * @param {number} gone
   */
  cutOff(gone) {
    const callers = this.roster.callers.filter(({ member }) => member !== gone);
    this.roster = { ...this.roster, callers };
    this.mesh.drop(gone);
  }

  stop() {
    this.leave();
    this.#stopped.abort();
    this.#link.close();
  }

  #enter() {
    this.problem = null;
    if (!("RTCPeerConnection" in window)) {
      this.#fail("unsupported");
      return false;
    }
    if (this.place !== "in") {
      this.place = "in";
      this.#insisting = true;
      this.speaker.turn(true);
      this.#remember();
      this.#join();
    }
    return true;
  }

  #join() {
    const mic = this.microphone.state;
    if (this.#link.send({ type: "join", tab: this.#tab, mic })) this.#told = mic;
  }

  /** @param {Incoming} message */
  #receive(message) {
    if (message.type === "signal") return this.mesh.receive(message);
    if (message.type === "roster") this.#readRoster(message);
    if (message.type === "ice" && this.#told) {
      this.#insisting = false;
      this.mesh.startSignalling(message.servers, message.relay_only);
    }
    if (message.type === "left") {
      const isCurrent = this.mesh.peers.get(message.member)?.caller.tab === message.tab;
      if (isCurrent) this.mesh.drop(message.member);
    }
    if (message.type === "error") this.#refused(message.code);
    this.#tend();
  }

  /** @param {Roster} roster */
  #readRoster(roster) {
    this.roster = roster;
    if (!roster.may_speak && this.microphone.wanted) this.#watcher.news("hushed");
    if (!roster.may_speak) this.microphone.close();
    if (this.place !== "in" || this.#told) return;
    if (this.#isHeldElsewhere() && !this.#insisting) this.#hangUp("elsewhere");
    else this.#join();
  }

  /** @param {string} code */
  #refused(code) {
    if (code === "moved") {
      this.#hangUp("elsewhere");
      this.#watcher.news("moved");
    } else if (["voice_full", "removed", "seat_moved", "no_such_room"].includes(code)) {
      this.#hangUp("out");
      if (code === "voice_full") this.#fail("full");
    }
  }

  #isHeldElsewhere() {
    return this.roster.callers.some(({ member, tab }) => member === this.me && tab !== this.#tab);
  }

  #tend() {
    const now = performance.now();
    if (this.#isHeldElsewhere()) this.#heldElsewhereAt = now;
    const abandoned = now - this.#heldElsewhereAt > TAKE_BACK_AFTER_MS;
    if (this.place === "elsewhere" && abandoned && !document.hidden) {
      this.place = "in";
      this.#join();
      this.#watcher.news("resumed");
    }
    this.mesh.follow(this.roster.callers);
    this.speaker.resume();
    this.#changed();
  }

  #lostServer() {
    this.#told = null;
    this.mesh.stopSignalling();
    this.#changed();
  }

  /** @param {Call["place"]} place */
  #hangUp(place) {
    if (this.#told) this.#link.send({ type: "leave" });
    this.place = place;
    this.#told = null;
    this.#insisting = false;
    this.#heldElsewhereAt = performance.now();
    this.#tab = newTabName();
    this.microphone.close();
    this.mesh.close();
    this.#remember();
    this.#changed();
  }

  /** @param {Problem} problem */
  #fail(problem) {
    this.problem = problem;
    this.#watcher.failed(problem);
  }

  #changed() {
    const { state, track } = this.microphone;
    this.mesh.transmit(track);
    if (this.#told && this.#told !== state) {
      this.#told = state;
      this.#link.send({ type: "mic", mic: state });
    }
    this.#watcher.changed();
  }

  // Kept for this tab alone, so that a reload comes back listening. Storage can be blocked.
  #remember() {
    const speaker = this.speaker.on ? "on" : "off";
    try {
      sessionStorage.setItem(`mandli.voice.${this.#code}`, this.place === "out" ? "" : speaker);
    } catch {}
  }

  #recall() {
    try {
      const speaker = sessionStorage.getItem(`mandli.voice.${this.#code}`);
      if (!speaker) return;
      this.place = "in";
      this.speaker.on = speaker === "on";
    } catch {}
  }
}

function newTabName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("x");
}
