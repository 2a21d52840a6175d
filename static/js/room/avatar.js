import { el } from "../lib/dom.js";

const characters = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** @param {import("../types.js").Person} person @param {import("../lib/dom.js").Child[]} badges */
export function avatar({ member, name, colour }, ...badges) {
  const initial = characters?.segment(name).containing(0)?.segment ?? [...name][0];
  return el(
    "span",
    { class: "avatar", "data-colour": colour, "data-member": member, "aria-hidden": "true" },
    initial.toUpperCase(),
    ...badges,
  );
}

/** @param {string} name */
export function nameLabel(name) {
  return el("bdi", { class: "name" }, name);
}
