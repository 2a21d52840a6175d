// Plays everyone who comes through the server as one track, without letting it echo.
//
// Chrome may cancel only the echo of what came from a peer connection, so while the mic is on the
// track goes through a pair of them inside this page. Until that works, or where it cannot, the
// track is turned down while this person talks.

import { MIXED, RATE } from "../speaker.js";

const IS_CHROMIUM = /Chrome\//.test(navigator.userAgent);
/** A direct connection that is merely slow has arrived by then. */
const LOOP_AFTER_MS = 5000;
const TALKING_LEVEL = 0.02;
const TURNED_DOWN = 0.3;

export class Mixer {
  #startedAt = performance.now();
  /** @type {RTCPeerConnection[] | null} */
  #loop = null;
  #isLooped = false;
  #context;
  #volume;
  #output;
  #speaker;
  #microphone;

  /**
   * @param {import("../speaker.js").Speaker} speaker
   * @param {import("../microphone.js").Microphone} microphone
   */
  constructor(speaker, microphone) {
    this.#speaker = speaker;
    this.#microphone = microphone;
    this.#context = speaker.context;
    this.#volume = new GainNode(this.#context);
    // Not the context's own destination, which an iPhone's ring switch silences.
    this.#output = this.#context.createMediaStreamDestination();
    this.#volume.connect(this.#output);
    speaker.play(MIXED, this.#track);
    speaker.resume();
  }

  /** Milliseconds on the audio clock, or null while the browser holds sound back. */
  get now() {
    return this.#context.state === "running" ? this.#context.currentTime * 1000 : null;
  }

  /** @param {Float32Array} samples @param {number} start On the audio clock. */
  play(samples, start) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#volume);
    source.start(start / 1000);
    const echoes = IS_CHROMIUM && !this.#isLooped && this.#microphone.level() > TALKING_LEVEL;
    this.#volume.gain.setTargetAtTime(echoes ? TURNED_DOWN : 1, this.#context.currentTime, 0.04);
  }

  tend() {
    const isLasting = performance.now() - this.#startedAt > LOOP_AFTER_MS;
    if (this.#loop || !IS_CHROMIUM || !isLasting || !this.#microphone.track) return;
    this.#openLoop().catch(() => this.#closeLoop());
  }

  close() {
    this.#closeLoop();
    this.#volume.disconnect();
    this.#speaker.forget(MIXED);
  }

  get #track() {
    return this.#output.stream.getAudioTracks()[0];
  }

  async #openLoop() {
    this.#loop = [];
    const [near, far] = [new RTCPeerConnection(), new RTCPeerConnection()];
    this.#loop = [near, far];
    near.onicecandidate = ({ candidate }) => candidate && far.addIceCandidate(candidate);
    far.onicecandidate = ({ candidate }) => candidate && near.addIceCandidate(candidate);
    far.onconnectionstatechange = () => {
      const wasLooped = this.#isLooped;
      this.#isLooped = far.connectionState === "connected";
      if (this.#isLooped === wasLooped) return;
      this.#speaker.play(MIXED, this.#isLooped ? far.getReceivers()[0].track : this.#track);
      // A change of network ends even this connection, so the next tending makes another.
      if (wasLooped) {
        this.#closeLoop();
        this.#loop = null;
      }
    };
    near.addTrack(this.#track);
    await near.setLocalDescription();
    await far.setRemoteDescription({ type: "offer", sdp: near.localDescription?.sdp });
    await far.setLocalDescription();
    await near.setRemoteDescription({ type: "answer", sdp: far.localDescription?.sdp });
  }

  #closeLoop() {
    for (const connection of this.#loop ?? []) connection.close();
  }
}
