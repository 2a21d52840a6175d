// The mic as frames, while somebody is speaking into it.

import { assetAddress } from "../../lib/assets.js";
import { loudness } from "../microphone.js";
import { RATE } from "../speaker.js";
import { Encoder, FRAME_SAMPLES } from "./frames.js";

/** Below what lights a ring, so that a word's soft start is sent. */
const SPEECH_LEVEL = 0.006;
/** Frames sent after the last loud one, for a word's soft end. */
const TRAILING_FRAMES = 5;
const HIGHEST_HZ = 6000;
/** Of a fourth-order Butterworth filter's two stages, in the decibels that Web Audio wants. */
const RESONANCES = [-5.33, 2.32];

export class Capture {
  /** @type {AudioNode | null} */
  #source = null;
  /** One for each of the mic's contexts. @type {WeakMap<BaseAudioContext, Promise<AudioNode>>} */
  #inputs = new WeakMap();
  #disconnect = () => {};
  #encoder = new Encoder();
  #trailing = 0;
  #send;

  /** @param {(frame: ArrayBuffer) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {AudioNode?} source The mic, or null to stop. */
  async follow(source) {
    if (source === this.#source) return;
    this.#disconnect();
    this.#disconnect = () => {};
    this.#source = source;
    this.#trailing = 0;
    if (!source) return;
    const { context } = source;
    const building = this.#inputs.get(context) ?? this.#build(context);
    this.#inputs.set(context, building);
    try {
      const input = await building;
      if (source !== this.#source) return;
      source.connect(input);
      this.#disconnect = () => source.disconnect(input);
    } catch {
      // The worklet could not be fetched, or the mic closed meanwhile. The next call tries again.
      this.#inputs.delete(context);
      if (source === this.#source) this.#source = null;
    }
  }

  /** @param {BaseAudioContext} context */
  async #build(context) {
    await context.audioWorklet.addModule(assetAddress("js/voice/fallback/worklet.js"));
    const framer = new AudioWorkletNode(context, "framer", {
      channelCount: 1,
      channelCountMode: "explicit",
      processorOptions: { rate: RATE, length: FRAME_SAMPLES },
    });
    framer.port.onmessage = ({ data }) => this.#take(data.samples, data.stamp);
    // A Bluetooth headset can run the context at a lower rate than the codec's.
    const frequency = Math.min(HIGHEST_HZ, context.sampleRate / 2);
    const [first, second] = RESONANCES.map((Q) => new BiquadFilterNode(context, { frequency, Q }));
    // The framer's output is silence, but Safari runs only what leads to the destination.
    first.connect(second).connect(framer).connect(context.destination);
    return first;
  }

  /** @param {Float32Array} samples @param {number} stamp */
  #take(samples, stamp) {
    const level = loudness(samples);
    this.#trailing = level >= SPEECH_LEVEL ? TRAILING_FRAMES : this.#trailing - 1;
    if (this.#source && this.#trailing > 0) this.#send(this.#encoder.encode(samples, level, stamp));
  }
}
