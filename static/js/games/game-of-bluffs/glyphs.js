// Line icons that only this game needs, on the room's 24 by 24 grid.

import { svg } from "../../lib/dom.js";

const GLYPHS = {
  hostess: "M4.5 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11z",
  water: "M12 3q7 8 7 12a7 6.5 0 0 1-14 0q0-4 7-12z",
  glass: "M6 4h12l-2 16H8zM7 10h10",
};

/** @param {keyof typeof GLYPHS} name */
export function glyph(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] }));
}
