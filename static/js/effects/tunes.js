// Every sound is synthesised, so none has to be downloaded.

/** @typedef {[hertz: number, start: number, seconds: number, glideTo?: number]} Note */
/** @typedef {{wave: OscillatorType, volume: number, notes: Note[], buzz?: number[]}} Tune */

export const ROLL_MS = 1400;
const ROLL_BEATS = 28;
const [SA, RE, GA, PA, DHA] = [587, 659, 740, 880, 988];

/** @param {number[]} pitches @param {number} step @param {number} seconds @returns {Note[]} */
function run(pitches, step, seconds) {
  return pitches.map((hertz, index) => [hertz, index * step, seconds]);
}

/** @type {Record<import("../types.js").Sound, Tune>} */
const TUNES = {
  turn: { wave: "triangle", volume: 0.25, notes: run([SA, PA], 0.13, 0.6), buzz: [60, 50, 60] },
  tick: { wave: "square", volume: 0.06, notes: [[PA * 1.5, 0, 0.06]] },
  arrival: { wave: "sine", volume: 0.1, notes: run([GA, SA], 0.16, 0.45) },
  call: {
    wave: "square",
    volume: 0.1,
    notes: [
      [SA / 2, 0, 0.12],
      [PA / 2, 0.09, 0.35, PA * 0.6],
    ],
    buzz: [90],
  },
  // A tabla's roll, which quickens and rises.
  roll: {
    wave: "triangle",
    volume: 0.4,
    notes: Array.from({ length: ROLL_BEATS }, (_, beat) => {
      const start = ((beat / ROLL_BEATS) ** 0.75 * ROLL_MS) / 1000;
      return [220 + beat * 5 + (beat % 2) * 40, start, 0.08, 130];
    }),
  },
  caught: {
    wave: "sawtooth",
    volume: 0.12,
    notes: [
      [392, 0, 0.25, 370],
      [330, 0.2, 0.7, 220],
    ],
  },
  honest: { wave: "sine", volume: 0.2, notes: run([GA, PA, SA * 2], 0.07, 0.45) },
  win: { wave: "triangle", volume: 0.16, notes: run([SA, GA, PA, SA * 2], 0.12, 0.7) },
  own_win: {
    wave: "triangle",
    volume: 0.18,
    notes: [
      ...run([SA, RE, GA, PA, DHA, SA * 2, DHA], 0.1, 0.35),
      ...[SA, PA, SA * 2].map((hertz) => /** @type {Note} */ ([hertz, 0.75, 1.4])),
    ],
    buzz: [80, 60, 80, 60, 240],
  },
};

/** @param {AudioContext} audio @param {import("../types.js").Sound} name */
export function play(audio, name) {
  const { wave, volume, notes, buzz } = TUNES[name];
  if (buzz) navigator.vibrate?.(buzz);
  for (const [hertz, after, seconds, glideTo] of notes) {
    const start = audio.currentTime + after;
    const end = start + seconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency: hertz });
    if (glideTo) tone.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(glideTo, end);
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
