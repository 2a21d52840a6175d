// On the audio thread: turns the mic's samples into frames at the codec's rate. It imports nothing,
// which some browsers' worklets cannot.

/** @type {import("../types.js").WorkletScope} */
const { AudioWorkletProcessor, registerProcessor, sampleRate } = /** @type {any} */ (globalThis);

class Framer extends AudioWorkletProcessor {
  #filled = 0;
  #previous = 0;
  /** Where the next sample falls after the previous one of the input, in samples of the input. */
  #position = 0;
  #stride;
  #samples;

  /** @param {{processorOptions: {rate: number, length: number}}} options */
  constructor({ processorOptions: { rate, length } }) {
    super();
    this.#stride = sampleRate / rate;
    this.#samples = new Float32Array(length);
  }

  /** @param {Float32Array[][]} inputs */
  process([[input]]) {
    for (const sample of input ?? []) {
      for (; this.#position < 1; this.#position += this.#stride) {
        this.#add(this.#previous + (sample - this.#previous) * this.#position);
      }
      this.#position -= 1;
      this.#previous = sample;
    }
    return true;
  }

  /** @param {number} sample */
  #add(sample) {
    this.#samples[this.#filled++] = sample;
    if (this.#filled < this.#samples.length) return;
    this.port.postMessage({ samples: this.#samples, stamp: Date.now() });
    this.#filled = 0;
  }
}

registerProcessor("framer", Framer);

export {};
