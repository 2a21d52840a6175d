// A connection to each other person in voice, kept in step with the server's roster.

import { Peer } from "./peer.js";

/** @import { Caller, Signal } from "./types.js" */

/** How long audio outlasts somebody's socket, which a restart or a tunnel takes away. */
const GRACE_MS = 30_000;

export class Mesh {
  /** @type {Map<number, Peer>} */
  peers = new Map();
  /** Set while the server is carrying our signals. @type {RTCConfiguration | null} */
  #configuration = null;
  /** @type {MediaStreamTrack | null} */
  #track = null;
  #me;
  #speaker;
  #send;
  #changed;

  /**
   * @param {number} me @param {import("./speaker.js").Speaker} speaker
   * @param {(message: import("./messages.js").Signal) => void} send @param {() => void} changed
   */
  constructor(me, speaker, send, changed) {
    this.#me = me;
    this.#speaker = speaker;
    this.#send = send;
    this.#changed = changed;
  }

  get isSignalling() {
    return this.#configuration !== null;
  }

  /** @param {RTCIceServer[]} iceServers @param {boolean} relayOnly */
  startSignalling(iceServers, relayOnly) {
    if (!this.isSignalling) for (const peer of this.peers.values()) peer.reachableAgain();
    const iceTransportPolicy = relayOnly ? "relay" : "all";
    this.#configuration = { iceServers, iceTransportPolicy, bundlePolicy: "max-bundle" };
  }

  /** Running audio carries on. */
  stopSignalling() {
    this.#configuration = null;
    for (const peer of this.peers.values()) peer.missingSince = null;
  }

  /** @param {Caller[]} callers */
  follow(callers) {
    if (!this.isSignalling) return;
    for (const caller of callers.filter(({ member }) => member !== this.#me)) {
      const known = this.peers.get(caller.member);
      const peer = known?.caller.tab === caller.tab ? known : this.#add(caller);
      if (peer.missingSince !== null) peer.reachableAgain();
      peer.caller = caller;
      peer.missingSince = null;
      this.#speaker.allow(caller.member, caller.may_speak && caller.carries);
      peer.dialIfDue();
    }
    for (const [member, peer] of this.peers) {
      if (callers.some((caller) => caller.member === member)) continue;
      peer.missingSince ??= performance.now();
      const overdue = performance.now() - peer.missingSince > GRACE_MS;
      if (overdue || peer.state !== "connected") this.drop(member);
    }
  }

  /** @param {Signal & {from: number, tab: string}} signal */
  receive(signal) {
    const peer = this.peers.get(signal.from);
    if (this.isSignalling && peer?.caller.tab === signal.tab) peer.receive(signal);
  }

  /** @param {MediaStreamTrack?} track */
  transmit(track) {
    this.#track = track;
    for (const peer of this.peers.values()) peer.transmit(track);
  }

  /** @param {number} member */
  drop(member) {
    this.peers.get(member)?.close();
    this.peers.delete(member);
    this.#speaker.forget(member);
  }

  close() {
    this.stopSignalling();
    for (const member of this.peers.keys()) this.drop(member);
  }

  /** @param {Caller} caller */
  #add(caller) {
    const { member } = caller;
    this.drop(member);
    const peer = new Peer(caller, {
      dials: this.#me < member,
      configuration: () => this.#configuration ?? {},
      send: (signal) => this.#send({ type: "signal", to: member, ...signal }),
      play: (track) => this.#speaker.play(member, track),
      changed: this.#changed,
    });
    peer.transmit(this.#track);
    this.peers.set(member, peer);
    return peer;
  }
}
