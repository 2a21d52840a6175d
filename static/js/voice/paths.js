// The ways that audio takes to each person: WebRTC where it connects, and otherwise the server.
// This module and what it imports are fetched only when someone joins voice.

import { Fallback } from "./fallback/index.js";
import { Mesh } from "./mesh.js";

/** @import { VoiceLink } from "./types.js" */
/** @import { Call } from "./call.js" */

export class Paths {
  #call;

  /** @param {Call} call @param {VoiceLink} link @param {() => void} changed */
  constructor(call, link, changed) {
    this.#call = call;
    this.mesh = new Mesh(call.me, call.speaker, (message) => link.send(message), changed);
    this.fallback = new Fallback(link, call.speaker, call.microphone);
  }

  /** Bring both in step with the roster, the mic and the speaker. */
  follow() {
    const { roster, microphone, sofa } = this.#call;
    const { mesh, fallback } = this;
    mesh.transmit(sofa.carries ? microphone.track : null);
    if (!mesh.isSignalling || !roster.fallback) return;
    const cutOff = roster.callers.filter(
      (caller) => caller.fallback && mesh.peers.get(caller.member)?.needsFallback,
    );
    fallback.follow(
      cutOff.map(({ member }) => member),
      roster.listeners.length > 0,
    );
  }

  /** How each of the others is reached, if at all. */
  states() {
    return [...this.mesh.peers].map(([member, peer]) => {
      const works = peer.state === "connected" || this.fallback.brings(member);
      const trouble = this.mesh.isSignalling && peer.state === "unreachable";
      /** @type {typeof peer.state} */
      const state = works ? "connected" : trouble ? "unreachable" : "connecting";
      return { caller: peer.caller, state };
    });
  }

  /** The loudness of each person who may be heard. @returns {[number, number][]} */
  levels() {
    // Not only while their mic is said to be on: those updates stop when the server does.
    const heard = [...this.mesh.peers].filter(([, { caller }]) => caller.may_speak);
    return heard.map(([member, peer]) => [
      member,
      this.fallback.brings(member) ? this.fallback.level(member) : peer.level(),
    ]);
  }

  lostServer() {
    this.mesh.stopSignalling();
    this.fallback.lostSocket();
  }

  close() {
    this.mesh.close();
    this.fallback.leftVoice();
  }
}
