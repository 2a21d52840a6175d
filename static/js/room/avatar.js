import { charactersOf } from "../lib/characters.js";
import { all, asTyped, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @type {(face: HTMLElement, member: number) => void} */
let decorate = () => {};

/** @type {import("../types.js").Member[]} Those who share an initial come with a longer `face`. */
let members = [];

/** Before anything that draws a face. @param {import("./session.js").Session} session */
export function followFaces(session) {
  session.watch((room) => {
    members = room.members;
  });
}

/** @param {import("../types.js").Person} person @param {import("../lib/dom.js").Child[]} badges */
export function avatar({ member, name, colour, bot }, ...badges) {
  const letters = members.find((it) => it.member === member)?.face;
  const face = el(
    "span",
    { class: "avatar", "data-colour": colour, "data-member": member, "aria-hidden": "true" },
    bot ? "🤖" : asTyped(letters ?? charactersOf(name)[0].toUpperCase()),
    ...badges,
  );
  decorate(face, member);
  return face;
}

/**
 * Mark every avatar: those on the page now, and those drawn later.
 * @param {typeof decorate} decorator
 */
export function decorateAvatars(decorator) {
  decorate = decorator;
  for (const face of all(".avatar[data-member]")) decorate(face, Number(face.dataset.member));
}

/** @param {string} level */
export function botLevelName(level) {
  /** @type {Record<string, string>} */
  const names = {
    easy: gettext("Easy bot"),
    medium: gettext("Medium bot"),
    hard: gettext("Hard bot"),
  };
  return names[level] ?? gettext("Bot");
}

/** @param {import("../types.js").Member} member */
export function longerClock({ clock_factor: count }) {
  return count ? gettext("Time ×%(count)s", { count }) : "";
}

/** @param {string} name */
export function nameLabel(name) {
  return asTyped(name, "name");
}
