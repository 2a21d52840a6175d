// Card faces, drawn on a 60 by 84 grid with an index big enough to read at thumb size.

import { svg } from "../../lib/dom.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @type {Record<string, string>} Each about 20 across, centred on the origin. */
const SUITS = {
  S: "M0-10C4-5 9-2 9 2.5a4.5 4.5 0 0 1-8 2.5L3 10h-6l2-5a4.5 4.5 0 0 1-8-2.5C-9-2-4-5 0-10z",
  H: "M0 10C-4 4-10 1-10-4a5.1 5.1 0 0 1 10-1.5A5.1 5.1 0 0 1 10-4C10 1 4 4 0 10z",
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
  C: "M-3-2a4.6 4.6 0 1 1 6 0 4.6 4.6 0 1 1-2 6l2 6h-6l2-6a4.6 4.6 0 1 1-2-6z",
};

/** @type {Record<string, number[]>} Pips in the left, middle and right columns. */
const PIPS = {
  A: [0, 1, 0],
  2: [0, 2, 0],
  3: [0, 3, 0],
  4: [2, 0, 2],
  5: [2, 1, 2],
  6: [3, 0, 3],
  7: [3, 1, 3],
  8: [3, 2, 3],
  9: [4, 1, 4],
  10: [4, 2, 4],
};

const [GOLD, TEAL, SKIN, DARK] = ["#f0a81c", "#0c7a70", "#eebb8a", "#2b1a1a"];
const ROBE = "M11 80q1-15 19-16 18 1 19 16z";
const FACE = "M21 49h18v8a9 10 0 0 1-18 0z";
const EYES = "M24.5 54.5q2-2 4 0-2 1.5-4 0zM31.5 54.5q2-2 4 0-2 1.5-4 0z";

/** @type {Record<string, [string, string][]>} Shapes and their fills, back to front. */
const COURT = {
  J: [
    [ROBE, TEAL],
    ["M18 68l5-3 19 15h-8z", GOLD],
    [FACE, SKIN],
    ["M19 52q-5-15 11-15t11 15q-7-1-11-6-4 5-11 6z", "currentColor"],
    ["M31 41q-2-11 8-12-1 8-8 12z", TEAL],
    [`${EYES}M27 61q3 2 6 0-3 3.5-6 0z`, DARK],
  ],
  Q: [
    ["M10 80q4-16 6-29a14 15 0 0 1 28 0q2 13 6 29z", "currentColor"],
    ["M19 80q1-13 11-15 10 2 11 15z", TEAL],
    [FACE, SKIN],
    [`M20 56q-2-13 10-13t10 13q-3-7-10-9-7 2-10 9z${EYES}`, DARK],
    ["M21 43l-1-8 6 3 4-8 4 8 6-3-1 8q-9-3-18 0zM23 68q7 7 14 0-7 12-14 0z", GOLD],
    ["M27 61h6q-3 4-6 0zM30 49.5a1.2 1.2 0 1 0 .1 0z", "#c2182f"],
  ],
  K: [
    [ROBE, "currentColor"],
    [FACE, SKIN],
    ["M20 50l-3-16 8 6 5-11 5 11 8-6-3 16zM21 67q9 11 18 0l2 1q-11 16-22 0z", GOLD],
    ["M30 41l3 3.5-3 3.5-3-3.5z", TEAL],
    [`${EYES}M30 58.5q5 3 11-2-2 8-11 4.5-9 3.5-11-4.5 6 5 11 2z`, DARK],
  ],
};

/** @param {string} card */
export function rankOf(card) {
  return card.slice(0, -1);
}

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = [rankOf(card), card.slice(-1)];
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size) =>
    svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size})` });
  const picture =
    COURT[rank]?.map(([d, fill]) => svg("path", { d, fill })) ??
    pipPlaces(PIPS[rank]).map(({ x, y }) => pip(x, y, rank === "A" ? 1.8 : 0.58));
  return svg(
    "svg",
    {
      class: "HD".includes(suit) ? "card red" : "card",
      viewBox: "0 0 60 84",
      "aria-hidden": "true",
    },
    svg("text", { x: 4, y: 24 }, rank),
    pip(47, 15, 0.85),
    ...picture,
  );
}

/** @param {number[]} columns */
function pipPlaces(columns) {
  const between = columns[0] > 0;
  return columns.flatMap((count, column) => {
    const span = column === 1 && between ? 19 : 36;
    return Array.from({ length: count }, (_, row) => ({
      x: 16 + column * 14,
      y: 55 + (count > 1 ? (row / (count - 1) - 0.5) * span : 0),
    }));
  });
}
