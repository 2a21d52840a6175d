// Line icons that only this game needs, on the room's 24 by 24 grid.

import { svg } from "../../lib/dom.js";

const GLYPHS = {
  hostess: "M4.5 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11z",
  server: "M2.5 18h19M5 15a7 7 0 0 1 14 0zM12 8V5",
  dealer: "M10 4h10v14H10zM6.5 7L3 8l3.5 13 7-2",
  water: "M12 3q7 8 7 12a7 6.5 0 0 1-14 0q0-4 7-12z",
  glass: "M6 4h12l-2 16H8zM7 10h10",
};

/** @param {keyof typeof GLYPHS} name */
export function glyph(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] }));
}
