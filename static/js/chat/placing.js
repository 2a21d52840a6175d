// Finding room for a speech bubble beside a seat.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const GAP = 6;
const CORNER = 12;
const SLIDES = [0.5, 0.25, 0.75, 0, 1];

/**
 * A place that touches `face`, stays within `bounds` and covers nothing, if there is one.
 * @param {{width: number, height: number}} size @param {Box} face @param {Box} bounds
 * @param {Box[]} obstacles
 */
export function freePlace({ width, height }, face, bounds, obstacles) {
  if (height > bounds.height) return undefined;
  const corners = SLIDES.flatMap((slide) => {
    const x = face.x + (face.width - width) * slide;
    const y = face.y + (face.height - height) * slide;
    return [
      [x, face.y - height - GAP],
      [x, face.y + face.height + GAP],
      [face.x - width - GAP, y],
      [face.x + face.width + GAP, y],
    ];
  });
  return corners
    .map(([x, y]) => ({
      x: clamp(x, bounds.x, bounds.x + bounds.width - width),
      y: clamp(y, bounds.y, bounds.y + bounds.height - height),
      width,
      height,
    }))
    .find((box) => obstacles.every((obstacle) => overlap(box, obstacle) === 0));
}

/**
 * Where a bubble's tail goes: on the edge that faces the speaker, clear of the rounded corners.
 * @param {Box} box @param {{x: number, y: number}} speaker
 */
export function tailOf({ x, y, width, height }, speaker) {
  const [across, down] = [speaker.x - x, speaker.y - y];
  return across < 0 || across > width
    ? { x: across < 0 ? 0 : width, y: clamp(down, CORNER, height - CORNER) }
    : { x: clamp(across, CORNER, width - CORNER), y: down < height / 2 ? 0 : height };
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
