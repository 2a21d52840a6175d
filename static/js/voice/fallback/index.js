// Audio through the voice socket, from whoever WebRTC does not reach and to whoever asks for it.

import { Capture } from "./capture.js";
import { decode } from "./frames.js";
import { JitterBuffer } from "./jitter-buffer.js";
import { Mixer } from "./mixer.js";

/** @import { VoiceLink } from "../types.js" */
/** @import { Microphone } from "../microphone.js" */
/** @import { Speaker } from "../speaker.js" */

const ACK_EVERY = 4;
/** About a second. The network's buffers would hold minutes, and `bufferedAmount` sees none of it. */
const MOST_UNACKNOWLEDGED = 16;
const LEVEL_IS_STALE_MS = 250;
const NOBODY = JSON.stringify({ type: "listen", sound_of: [], ring_of: [] });

export class Fallback {
  /** @type {Map<number, {buffer: JitterBuffer, level: number, heardAt: number}>} */
  #talkers = new Map();
  /** @type {Mixer | null} */
  #mixer = null;
  #capture = new Capture((frame) => this.#send(frame));
  #asked = NOBODY;
  #frames = { sent: 0, acknowledged: 0, received: 0 };
  #link;
  #speaker;
  #microphone;

  /** @param {VoiceLink} link @param {Speaker} speaker @param {Microphone} microphone */
  constructor(link, speaker, microphone) {
    this.#link = link;
    this.#speaker = speaker;
    this.#microphone = microphone;
  }

  /** @param {number} member */
  brings(member) {
    return this.#talkers.has(member);
  }

  /** @param {number} member */
  level(member) {
    const talker = this.#talkers.get(member);
    return talker && performance.now() - talker.heardAt < LEVEL_IS_STALE_MS ? talker.level : 0;
  }

  /** @param {number[]} members Those to hear this way. @param {boolean} uploading */
  follow(members, uploading) {
    const fresh = () => ({ buffer: new JitterBuffer(), level: 0, heardAt: 0 });
    this.#talkers = new Map(members.map((id) => [id, this.#talkers.get(id) ?? fresh()]));
    this.#capture.follow(uploading ? this.#microphone.source : null);
    /** @type {import("../messages.js").Listen} */
    const wish = {
      type: "listen",
      sound_of: members.filter((member) => this.#speaker.plays(member)),
      ring_of: members.filter((member) => !this.#speaker.plays(member)),
    };
    const asking = JSON.stringify(wish);
    if (asking !== this.#asked && this.#link.send(wish)) this.#asked = asking;
    if (members.length) {
      this.#mixer ??= new Mixer(this.#speaker, this.#microphone);
      this.#mixer.tend();
    } else {
      this.#mixer?.close();
      this.#mixer = null;
    }
  }

  /** The server has forgotten what was asked of it. */
  leftVoice() {
    this.#asked = NOBODY;
    this.follow([], false);
  }

  /** Frames are counted for each socket. */
  lostSocket() {
    this.#frames = { sent: 0, acknowledged: 0, received: 0 };
    this.leftVoice();
  }

  /** @param {number} frames */
  acknowledged(frames) {
    this.#frames.acknowledged = frames;
  }

  /** @param {ArrayBuffer} data */
  receive(data) {
    const frames = ++this.#frames.received;
    if (frames % ACK_EVERY === 0) this.#link.send({ type: "ack", frames });
    const { member, stamp, level, samples } = decode(data);
    const talker = this.#talkers.get(member);
    if (!talker || talker.buffer.isLate(stamp, performance.now())) return;
    talker.level = level;
    talker.heardAt = performance.now();
    const now = this.#mixer?.now ?? null;
    if (!samples || now === null || !this.#speaker.plays(member)) return;
    const start = talker.buffer.place(stamp, now);
    if (start !== null) this.#mixer?.play(samples, start);
  }

  /** @param {ArrayBuffer} frame */
  #send(frame) {
    const keepsUp = this.#frames.sent - this.#frames.acknowledged < MOST_UNACKNOWLEDGED;
    if (keepsUp && this.#link.send(frame)) this.#frames.sent++;
  }
}
