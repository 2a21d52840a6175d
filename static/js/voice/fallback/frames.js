// Speech as the voice socket's binary frames (docs/voice.md). The codec is IMA ADPCM, because
// older phones give scripts no encoder. Each frame stands alone, so any can be dropped.

import { RATE } from "../speaker.js";

export const FRAME_MS = 60;
export const FRAME_SAMPLES = (RATE * FRAME_MS) / 1000;

const HEADER_BYTES = 8;
const MEMBER_BYTES = 8;
const QUIETEST_DB = 127;
const INDEX_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** What both ends of the codec know: the last sample, and how large a step to expect. */
class Predictor {
  constructor(sample = 0, index = 0) {
    this.sample = sample;
    this.index = clamp(index, 0, STEPS.length - 1);
  }

  /** The four bits that lead closest to a sample. @param {number} target */
  codeFor(target) {
    const gap = target - this.sample;
    return (gap < 0 ? 8 : 0) | Math.min(7, Math.floor((Math.abs(gap) * 4) / STEPS[this.index]));
  }

  /** @param {number} code */
  advance(code) {
    const step = STEPS[this.index];
    const gap =
      (step >> 3) + (code & 4 && step) + (code & 2 && step >> 1) + (code & 1 && step >> 2);
    this.sample = clamp(this.sample + (code & 8 ? -gap : gap), -32768, 32767);
    this.index = clamp(this.index + INDEX_CHANGES[code & 7], 0, STEPS.length - 1);
    return this.sample;
  }
}

export class Encoder {
  #predictor = new Predictor();

  /** @param {Float32Array} samples @param {number} level @param {number} stamp */
  encode(samples, level, stamp) {
    const predictor = this.#predictor;
    const frame = new DataView(new ArrayBuffer(HEADER_BYTES + FRAME_SAMPLES / 2));
    frame.setUint32(0, stamp);
    frame.setUint8(4, clamp(Math.round(-20 * Math.log10(level)), 0, QUIETEST_DB));
    frame.setUint8(5, predictor.index);
    frame.setInt16(6, predictor.sample);
    const codes = new Uint8Array(frame.buffer, HEADER_BYTES);
    samples.forEach((sample, at) => {
      const code = predictor.codeFor(sample * 32767);
      predictor.advance(code);
      codes[at >> 1] |= at & 1 ? code : code << 4;
    });
    return frame.buffer;
  }
}

/** A frame as the server sends it. One that is only for a ring has no samples. @param {ArrayBuffer} data */
export function decode(data) {
  const frame = new DataView(data, MEMBER_BYTES);
  return {
    member: Number(new DataView(data).getBigUint64(0)),
    stamp: frame.getUint32(0),
    level: 10 ** (-frame.getUint8(4) / 20),
    samples: frame.byteLength > HEADER_BYTES ? samplesOf(frame) : null,
  };
}

/** @param {DataView} frame */
function samplesOf(frame) {
  const predictor = new Predictor(frame.getInt16(6), frame.getUint8(5));
  return new Float32Array(FRAME_SAMPLES).map((_, at) => {
    const pair = frame.getUint8(HEADER_BYTES + (at >> 1));
    return predictor.advance(at & 1 ? pair & 15 : pair >> 4) / 32768;
  });
}
