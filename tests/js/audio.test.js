import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, Encoder, FRAME_MS, FRAME_SAMPLES } from "../../static/js/voice/fallback/frames.js";
import { JitterBuffer } from "../../static/js/voice/fallback/jitter-buffer.js";

/** The server puts the talker's number in front of each frame. */
function relayed(frame, member = 7) {
  const bytes = new Uint8Array(8 + frame.byteLength);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(member));
  bytes.set(new Uint8Array(frame), 8);
  return bytes.buffer;
}

const tone = (frame, height = 0.5) =>
  new Float32Array(FRAME_SAMPLES).map(
    (_, at) => height * Math.sin((frame * FRAME_SAMPLES + at) / 5),
  );
const energy = (samples) => samples.reduce((sum, each) => sum + each * each, 0);

test("a frame is 428 bytes, and carries its talker, time and loudness", () => {
  const frame = new Encoder().encode(tone(0), 0.1, 2 ** 32 - 1);
  const { member, stamp, level } = decode(relayed(frame, 2 ** 40));
  assert.deepEqual([frame.byteLength, member, stamp, level], [428, 2 ** 40, 2 ** 32 - 1, 0.1]);
  assert.equal(decode(relayed(frame.slice(0, 8))).samples, null);
});

test("a frame decodes cleanly although the one before it was lost", () => {
  const encoder = new Encoder();
  encoder.encode(tone(0), 0.5, 0);
  const spoken = tone(1);
  const { samples } = decode(relayed(encoder.encode(spoken, 0.5, FRAME_MS)));
  const noise = samples.map((each, at) => each - spoken[at]);
  assert.ok(energy(spoken) / energy(noise) > 1000);
});

test("a shout is clipped and does not wrap round, and silence stays silent", () => {
  const heard = (value) =>
    decode(relayed(new Encoder().encode(tone(0).fill(value), value, 0))).samples;
  assert.ok(
    heard(3)
      .slice(20)
      .every((each) => each > 0.99 && each <= 1),
  );
  assert.equal(energy(heard(0)), 0);
});

test("the stale part of a burst is dropped, and its fresh end is played", () => {
  const buffer = new JitterBuffer();
  buffer.isLate(0, 5000);
  assert.deepEqual(
    [60, 700, 760, 960].map((stamp) => buffer.isLate(stamp, 6000)),
    [true, true, false, false],
  );
});

test("a path that stays slower is accepted after half a second", () => {
  const buffer = new JitterBuffer();
  buffer.isLate(0, 0);
  assert.deepEqual(
    [100, 500, 600, 660].map((stamp) => buffer.isLate(stamp, stamp + 400)),
    [true, true, false, false],
  );
});

test("a second burst after a pause is not taken for a slower path", () => {
  const buffer = new JitterBuffer();
  buffer.isLate(0, 0);
  assert.deepEqual([buffer.isLate(60, 1000), buffer.isLate(4000, 5000)], [true, true]);
});

test("the talker's clock may wrap round", () => {
  const buffer = new JitterBuffer();
  buffer.isLate(2 ** 32 - 30, 0);
  assert.deepEqual([buffer.isLate(30, 60), buffer.isLate(90, 500)], [false, true]);
});

test("frames play end to end, and a backlog is refused", () => {
  const buffer = new JitterBuffer();
  assert.deepEqual(
    [1000, 1060, 1120].map((stamp) => buffer.place(stamp, 0)),
    [40, 100, null],
  );
});

test("running dry lengthens the cushion up to a limit, and a clean start shortens it", () => {
  const buffer = new JitterBuffer();
  const cushions = [0, 1, 2, 3, 4, 5, 6].map(
    (n) => buffer.place(1000 + n * FRAME_MS, n * 1000) - n * 1000,
  );
  assert.deepEqual(cushions, [40, 70, 100, 130, 160, 190, 200]);
  assert.equal(buffer.place(9000, 9000), 9195);
});
