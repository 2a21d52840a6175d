// This page's part in its room's voice. The other modules draw it.

import { Link } from "../lib/link.js";
import { reloadScripts } from "../lib/reload.js";
import { recall, remember, Tab } from "./memory.js";
import { Microphone } from "./microphone.js";
import { randomName, Sofa } from "./sofa.js";
import { Speaker } from "./speaker.js";

/** @import { MicState, Notice, Problem, Roster, ServerMessage, VoiceLink } from "./types.js" */

const TEND_EVERY_MS = 500;

/**
 * @typedef {object} Watcher
 * @property {() => void} changed
 * @property {() => void} stuck A tap could not do what it was meant to, and the sheet says why.
 * @property {(notice: Notice) => void} notify
 */

export class Call {
  /** The other tab may be on another device. @type {"out" | "in" | "other_tab"} */
  place = "out";
  /** @type {Roster} */
  roster = { limit: 0, callers: [], may_speak: true, fallback: false, listeners: [] };
  /** @type {Problem | null} */
  problem = null;
  sofa = new Sofa();
  /** Null until this page first joins. @type {import("./paths.js").Paths | null} */
  paths = null;
  #tab = new Tab();
  /** What this socket was last told of the mic: null until it is asked to join. @type {MicState?} */
  #told = null;
  #toldSpeaker = true;
  #hasRoster = false;
  #stopped = new AbortController();
  #code;
  /** @type {VoiceLink} */
  #link;
  #watcher;

  /** @param {string} code @param {number} me @param {boolean} isScreen @param {Watcher} watcher */
  constructor(code, me, isScreen, watcher) {
    const { signal } = this.#stopped;
    const changed = () => this.#changed();
    this.me = me;
    this.isScreen = isScreen;
    this.#code = code;
    this.#watcher = watcher;
    this.speaker = new Speaker(changed, signal);
    this.microphone = new Microphone(changed, (problem) => this.#fail(problem), signal);
    this.#link = new Link(`/ws/rooms/${code}/voice/`, {
      message: (message) => this.#receive(message),
      binary: (frame) => this.paths?.fallback.receive(frame),
      state: (up) => up || this.#lostServer(),
    });
    const tending = setInterval(() => this.place === "out" || this.#tend(), TEND_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(tending));
    addEventListener("pagehide", () => this.#hangUp(this.place), { signal });
    this.#recall();
  }

  get isAudible() {
    return this.place === "in" && this.sofa.carries && this.speaker.sounds;
  }

  get isSignalling() {
    return this.paths?.mesh.isSignalling ?? false;
  }

  /** Whether audio to or from this person passes through the server. @param {number} member */
  usesServerFor(member) {
    const hearsMe = this.isSignalling && this.roster.listeners.includes(member);
    return hearsMe || (this.paths?.fallback.brings(member) ?? false);
  }

  tapMic() {
    if (this.microphone.wanted) return this.microphone.mute();
    if (this.#isSilent() && this.sofa.carrier) return this.#watcher.stuck();
    this.carry();
  }

  tapSpeaker() {
    if (this.#isSilent() && this.sofa.carrier) return this.#watcher.stuck();
    if (this.#isSilent()) this.#sit(this.sofa.name, true);
    else if (this.place === "in") this.speaker.toggle();
    else this.#enter(true);
    this.#changed();
  }

  /** Be the mic and speaker, for this person and anyone on their sofa. */
  carry() {
    if (this.#isSilent()) this.#sit(this.sofa.name, true);
    else if (!this.#enter(true)) return;
    if (this.roster.may_speak) this.microphone.unmute();
    else this.#watcher.notify("hushed");
  }

  /** @param {string} sofa */
  sitOn(sofa) {
    this.microphone.close();
    this.#sit(sofa, false);
    this.#enter(false);
  }

  getUp() {
    this.#sit(randomName(), true);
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
    this.paths?.mesh.drop(gone);
  }

  stop() {
    this.leave();
    this.#stopped.abort();
    this.#link.close();
  }

  #isSilent() {
    return this.place === "in" && !this.sofa.carries;
  }

  /** @param {string} sofa @param {boolean} carry */
  #sit(sofa, carry) {
    this.sofa.name = sofa;
    this.sofa.carries = carry;
    if (this.#told) this.#link.send({ type: "sofa", sofa, carry });
    this.speaker.turn(true);
  }

  /** @param {boolean} carry */
  #enter(carry) {
    this.problem = null;
    const hasNoWay = !("RTCPeerConnection" in window) && this.roster.limit && !this.roster.fallback;
    if (hasNoWay) {
      this.#fail("unsupported");
      return false;
    }
    this.speaker.unlock();
    if (this.place !== "in") {
      this.place = "in";
      this.#tab.takingOver = true;
      this.sofa.carries = carry;
      this.speaker.turn(true);
      this.#join();
    }
    return true;
  }

  async #join() {
    // With no server there is nothing to fetch from. Its first roster leads back here.
    if (!this.#hasRoster) return;
    // A browser remembers a failed import until the page is loaded again.
    const loaded = await import("./paths.js").catch(reloadScripts);
    if (!loaded || this.place !== "in" || this.#told) return;
    this.paths ??= new loaded.Paths(this, this.#link, () => this.#changed());
    const mic = this.microphone.state;
    this.#toldSpeaker = this.speaker.sounds;
    const sent = this.#link.send({
      type: "join",
      tab: this.#tab.name,
      mic,
      fallback: true,
      sofa: this.sofa.name,
      carry: this.sofa.carries,
      screen: this.isScreen,
      speaker: this.#toldSpeaker,
    });
    if (sent) this.#told = mic;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const { mesh, fallback } = this.paths ?? {};
    if (message.type === "signal") return mesh?.receive(message);
    if (message.type === "ack") return fallback?.acknowledged(message.frames);
    if (message.type === "roster") this.#readRoster(message);
    if (message.type === "ice" && this.#told) {
      this.#tab.takingOver = false;
      if (!this.isSignalling) this.#readSofa();
      mesh?.startSignalling(message.servers, message.relay_only);
    }
    if (message.type === "left") {
      const isCurrent = mesh?.peers.get(message.member)?.caller.tab === message.tab;
      if (isCurrent) mesh?.drop(message.member);
    }
    if (message.type === "error") this.#refused(message);
    this.#tend();
  }

  /** @param {Roster} roster */
  #readRoster(roster) {
    const before = seatIn(this.roster, this.me);
    this.roster = roster;
    this.#hasRoster = true;
    if (!roster.may_speak && this.microphone.wanted) this.#watcher.notify("hushed");
    if (!roster.may_speak) this.microphone.close();
    // Only a change of the sofa counts: a roster that was on its way must not undo a tap.
    if (seatIn(roster, this.me) !== before) this.#readSofa();
    if (this.place !== "in" || this.#told) return;
    this.#tab.follow(roster.callers, this.me);
    if (this.#tab.hasRival && !this.#tab.takingOver) this.#hangUp("other_tab");
    else this.#join();
  }

  #readSofa() {
    const own = this.roster.callers.find(({ member }) => member === this.me);
    if (!own?.sofa) return;
    // Even from this person's other device, which is on the same sofa.
    this.sofa.name = own.sofa;
    if (own.tab !== this.#tab.name) return;
    const { carries } = own;
    if (this.sofa.carries && !carries) this.#watcher.notify("silent");
    if (!this.sofa.carries && carries) this.#watcher.notify("chosen");
    if (!carries) this.microphone.close();
    this.sofa.carries = carries;
  }

  /** @param {{code: string}} refusal */
  #refused({ code }) {
    if (code === "cannot_carry") {
      this.sofa.carries = false;
      this.#watcher.notify("hushed");
    } else if (code === "moved") {
      this.#hangUp("other_tab");
      this.#watcher.notify("moved");
    } else if (["voice_full", "removed", "seat_moved", "no_such_room"].includes(code)) {
      this.#hangUp("out");
      if (code === "voice_full") this.#fail("full");
    }
  }

  #tend() {
    this.#tab.follow(this.roster.callers, this.me);
    if (this.place === "other_tab" && this.#tab.mayTakeBack && !document.hidden) {
      this.place = "in";
      this.sofa.carries = this.sofa.company.length === 0;
      this.#join();
      if (this.sofa.carries) this.#watcher.notify("resumed");
    }
    this.paths?.mesh.follow(this.roster.callers);
    this.speaker.resume();
    this.#changed();
  }

  #lostServer() {
    this.#told = null;
    this.#hasRoster = false;
    this.paths?.lostServer();
    this.#changed();
  }

  /** @param {Call["place"]} place */
  #hangUp(place) {
    if (this.#told) this.#link.send({ type: "leave" });
    this.place = place;
    this.#told = null;
    this.#tab.reset();
    if (place === "out") this.sofa.getUp();
    this.microphone.close();
    this.paths?.close();
    this.#changed();
  }

  /** @param {Problem} problem */
  #fail(problem) {
    this.problem = problem;
    this.#watcher.stuck();
  }

  #changed() {
    const { state } = this.microphone;
    const others = this.roster.callers.filter(({ member }) => member !== this.me);
    this.sofa.follow(others, this.place === "in" && this.isSignalling);
    this.speaker.silence(!this.sofa.carries);
    this.paths?.follow();
    if (this.#told && this.#told !== state) {
      this.#told = state;
      this.#link.send({ type: "mic", mic: state });
    }
    if (this.#told && this.#toldSpeaker !== this.speaker.sounds) {
      this.#toldSpeaker = this.speaker.sounds;
      this.#link.send({ type: "speaker", on: this.#toldSpeaker });
    }
    this.#remember();
    this.#watcher.changed();
  }

  #remember() {
    const memory = { speaker: this.speaker.on, sofa: this.sofa.name, carries: this.sofa.carries };
    if (!this.isScreen) remember(this.#code, this.place === "out" ? null : memory);
  }

  #recall() {
    const memory = this.isScreen ? null : recall(this.#code);
    if (!memory) return;
    this.place = "in";
    this.speaker.on = memory.speaker;
    this.sofa.name = memory.sofa;
    this.sofa.carries = memory.carries;
  }
}

/** @param {Roster} roster @param {number} member */
function seatIn({ callers }, member) {
  const caller = callers.find((each) => each.member === member);
  return JSON.stringify([caller?.tab, caller?.sofa, caller?.carries]);
}
