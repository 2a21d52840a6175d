// The audio between this page and one other person.
//
// Only the lower member id ever offers: when both ends may, meshes of four hang. Every repair is
// the same one, a new connection under the next attempt's number.

/** @import { Caller, Signal } from "./types.js" */

const FIRST_WAIT_MS = 6000;
const LONGEST_WAIT_MS = 30_000;
const HICCUP_MS = 1500;
/** Most connections are made well within this, and their audio never touches the server. */
const FALLBACK_AFTER_MS = 2000;
const UNREACHABLE_AFTER_MS = 10_000;
const LEVEL_IS_STALE_MS = 250;

/**
 * @typedef {object} Wiring
 * @property {boolean} dials
 * @property {() => RTCConfiguration} configuration
 * @property {(signal: Signal) => void} send
 * @property {(track: MediaStreamTrack) => void} play
 * @property {() => void} changed
 */

export class Peer {
  /** When they were first missing from the server's roster. @type {number | null} */
  missingSince = null;
  /** @type {RTCPeerConnection | null} */
  #connection = null;
  /** @type {RTCRtpTransceiver | null} */
  #audio = null;
  /** @type {MediaStreamTrack | null} */
  #track = null;
  /** Only a first connection is waited for, and not where the browser refuses to try. */
  #isPastWaiting = !("RTCPeerConnection" in window);
  #attempt = 0;
  #failures = 0;
  #dialAt = 0;
  /** @type {number | null} */
  #downSince = performance.now();
  #lastPacket = { stamp: 0, seenAt: 0 };
  #wiring;

  /** @param {Caller} caller @param {Wiring} wiring */
  constructor(caller, wiring) {
    this.caller = caller;
    this.#wiring = wiring;
  }

  get state() {
    if (this.#downSince === null) return "connected";
    const down = performance.now() - this.#downSince;
    return down > UNREACHABLE_AFTER_MS ? "unreachable" : "connecting";
  }

  get needsFallback() {
    if (this.#downSince === null) return false;
    this.#isPastWaiting ||= performance.now() - this.#downSince > FALLBACK_AFTER_MS;
    return this.#isPastWaiting;
  }

  /** Their loudness, from 0 to 1. It comes from the packets, so it works with the speaker off. */
  level() {
    const [source] = this.#audio?.receiver.getSynchronizationSources() ?? [];
    if (!source) return 0;
    const now = performance.now();
    // The last level stays when packets stop. Browsers disagree on the clock of `timestamp`.
    if (source.rtpTimestamp !== this.#lastPacket.stamp) {
      this.#lastPacket = { stamp: source.rtpTimestamp, seenAt: now };
    }
    return now - this.#lastPacket.seenAt < LEVEL_IS_STALE_MS ? (source.audioLevel ?? 0) : 0;
  }

  /** With no track nothing is sent, and nothing is renegotiated. @param {MediaStreamTrack?} track */
  transmit(track) {
    if (track === this.#track) return;
    this.#track = track;
    this.#audio?.sender.replaceTrack(track).catch(leaveToNextAttempt);
  }

  /** Signalling is back, so a connection that is down starts afresh, without its back-off. */
  reachableAgain() {
    if (this.#downSince === null) return;
    this.#downSince = performance.now();
    this.#failures = this.#dialAt = 0;
  }

  dialIfDue() {
    const now = performance.now();
    if (!this.#wiring.dials || this.#downSince === null || now < this.#dialAt) return;
    this.#dialAt = now + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures++);
    const connection = this.#connect(this.#attempt + 1);
    if (connection) this.#describe(connection, "offer").catch(leaveToNextAttempt);
  }

  /** @param {Signal} signal */
  async receive({ step, attempt, body }) {
    if (step === "offer" && !this.#wiring.dials) this.#connect(attempt);
    else if (step === "offer" || attempt !== this.#attempt) return;
    const connection = this.#connection;
    if (!connection) return;
    try {
      if (step === "candidate") {
        await connection.addIceCandidate({ candidate: body, sdpMLineIndex: 0 });
      } else {
        await connection.setRemoteDescription({ type: step, sdp: forMobileData(body) });
        if (step === "offer") await this.#describe(connection, "answer");
      }
    } catch {
      leaveToNextAttempt();
    }
  }

  close() {
    this.#connection?.close();
    this.#connection = this.#audio = null;
  }

  /** @param {number} attempt */
  #connect(attempt) {
    this.close();
    this.#attempt = attempt;
    this.#downSince ??= performance.now();
    try {
      this.#connection = new RTCPeerConnection(this.#wiring.configuration());
    } catch {
      // A policy, an extension or Lockdown Mode has taken WebRTC away.
      this.#isPastWaiting = true;
      return null;
    }
    const connection = this.#connection;
    connection.onicecandidate = ({ candidate }) => {
      const body = candidate?.candidate;
      if (body) this.#wiring.send({ step: "candidate", attempt, body });
    };
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "connected") {
        this.#downSince = null;
        this.#failures = 0;
        this.#isPastWaiting = true;
      } else if (this.#downSince === null) {
        this.#downSince = performance.now();
        this.#dialAt = this.#downSince + HICCUP_MS;
      }
      this.#wiring.changed();
    };
    return connection;
  }

  /** @param {RTCPeerConnection} connection @param {"offer" | "answer"} step */
  async #describe(connection, step) {
    const attempt = this.#attempt;
    const audio = connection.getTransceivers()[0] ?? connection.addTransceiver("audio");
    audio.direction = "sendrecv";
    this.#audio = audio;
    this.#wiring.play(audio.receiver.track);
    await audio.sender.replaceTrack(this.#track);
    await connection.setLocalDescription();
    this.#wiring.send({ step, attempt, body: connection.localDescription?.sdp ?? "" });
  }
}

/** A step fails when its connection was replaced, or the other end sent nonsense. */
function leaveToNextAttempt() {}

/**
 * Our encoder obeys what the other end seems to ask for: 20 kbit/s, next to nothing in silence,
 * and 60 ms a packet, since at 20 ms the headers outweigh the speech.
 * @param {string} sdp
 */
function forMobileData(sdp) {
  const opus = sdp.match(/^a=rtpmap:(\d+) opus\//im)?.[1];
  const wishes = "useinbandfec=1;usedtx=1;stereo=0;maxaveragebitrate=20000";
  return sdp
    .replace(/^a=ptime:.*\r\n/gm, "")
    .replace(new RegExp(`^a=fmtp:${opus} .*`, "m"), `a=fmtp:${opus} ${wishes}\r\na=ptime:60`);
}
