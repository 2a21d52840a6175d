// What somebody just said: at their seat if there is room, or else in the strip for notices.

import { shortened } from "../lib/characters.js";
import { all, byId, el } from "../lib/dom.js";
import { animate, centreOf } from "../lib/motion.js";
import { noticeStrip } from "../room/notices.js";
import { freePlace, tailOf } from "./placing.js";
import { wordsOf } from "./words.js";

/** @import { Line } from "./conversation.js" */
/** @import { Box } from "./placing.js" */
/** @typedef {{line: Line, element: HTMLElement, timer: number}} Bubble */

const SHOWN_MS = 2600;
const MS_A_LETTER = 50;
const LONGEST_MS = 7000;
const SETTLES_MS = 350;
const MOST_IN_LOBBY = 3;
const MOST_IN_PLAY = 2;
const MOST_LETTERS = 80;
/** As shares of the table's width. */
const WIDTHS = [0.46, 0.34];
/** How far the count and the seconds stick out from a face, as a share of its width. */
const BADGES = 0.35;

export class Bubbles {
  #session;
  /** @type {Map<number, Bubble>} One for each speaker, oldest first. */
  #shown = new Map();
  #settling = 0;

  /** @param {import("../room/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    // A move can put cards or buttons where a bubble is.
    session.watch(() => this.#arrangeTwice());
    // So can a turned phone, a notice or a picker, which all resize the table.
    const later = () => requestAnimationFrame(() => this.#arrange());
    new ResizeObserver(later).observe(byId("table"));
  }

  /** @param {Line} whole */
  show(whole) {
    // The sheet has the whole line, but a big screen has no sheet.
    const most = document.body.matches(".big-screen") ? Infinity : MOST_LETTERS;
    const line = { ...whole, text: shortened(whole.text, most) };
    const { member, text } = line;
    this.remove(member);
    const element = el("p", {
      class: "bubble",
      "aria-hidden": "true",
      "data-colour": this.#session.person(member).colour,
    });
    const shownMs = Math.min(LONGEST_MS, SHOWN_MS + text.length * MS_A_LETTER);
    const timer = setTimeout(() => this.remove(member), shownMs);
    this.#shown.set(member, { line, element, timer });
    this.#arrangeTwice();
    animate(element, [{ opacity: 0 }, {}], { duration: 160 });
  }

  /** @param {number} member */
  remove(member) {
    const bubble = this.#shown.get(member);
    clearTimeout(bubble?.timer);
    bubble?.element.remove();
    this.#shown.delete(member);
  }

  /** A claim pops in larger than it stays, and would push a bubble away for good. */
  #arrangeTwice() {
    this.#arrange();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#arrange(), SETTLES_MS);
  }

  #arrange() {
    if (this.#shown.size === 0) return;
    // A bubble that goes to the strip takes room from the table, so the others must look again.
    /** @type {Set<number>} */
    const inStrip = new Set();
    while (!this.#place(inStrip));
  }

  /** @param {Set<number>} inStrip Gains a speaker who has no room. @returns Whether all had room. */
  #place(inStrip) {
    const { live } = this.#session;
    /** @type {Map<number, {face: HTMLElement, element: HTMLElement}>} */
    const seated = new Map();
    const rest = [];
    for (const [member, { line, element }] of this.#shown) {
      const face = live && !inStrip.has(member) && all(`#seats [data-member="${member}"]`)[0];
      const name = face ? undefined : this.#session.person(member).name;
      element.replaceChildren(...wordsOf(line, name));
      element.classList.toggle("at-seat", Boolean(face));
      element.hidden = false;
      element.style.cssText = "";
      const home = face ? byId("table") : noticeStrip();
      if (element.parentElement !== home) home.prepend(element);
      if (face) seated.set(member, { face, element });
      else rest.unshift(element);
    }
    for (const older of rest.slice(live ? MOST_IN_PLAY : MOST_IN_LOBBY)) older.hidden = true;
    /** @type {Box[]} */
    const obstacles = live ? onTheTable() : [];
    for (const [member, { face, element }] of seated) {
      const box = putBeside(face, element, obstacles);
      if (!box) {
        inStrip.add(member);
        return false;
      }
      obstacles.push(box);
    }
    return true;
  }
}

/** What the game has drawn, as closely as it can be measured, and the seats. */
function onTheTable() {
  const drawn = all("#centre *:not(svg *)").filter(
    (part) => !part.closest(".unseen") && (part.matches("p, svg") || part.childElementCount === 0),
  );
  const seats = all("#seats *:not(svg *, li, .unseen)");
  return [...drawn, ...seats, byId("pause")].map(inkOf);
}

/** A paragraph's box can be much wider than its words. @param {Element} part */
function inkOf(part) {
  if (!part.matches("p")) return part.getBoundingClientRect();
  const words = new Range();
  words.selectNodeContents(part);
  return words.getBoundingClientRect();
}

/**
 * @param {HTMLElement} face @param {HTMLElement} bubble @param {Box[]} obstacles
 * @returns {Box | undefined} Where it went, unless every place would cover something.
 */
function putBeside(face, bubble, obstacles) {
  const table = byId("table").getBoundingClientRect();
  const bounds = { x: table.x + 2, y: table.y, width: table.width - 4, height: table.height };
  const { x, y, width, height } = face.getBoundingClientRect();
  const withBadges = { x: x - width * BADGES, y, width: width * (1 + 2 * BADGES), height };
  const seat = (face.parentElement ?? face).getBoundingClientRect();
  for (const around of [withBadges, seat]) {
    for (const share of WIDTHS) {
      bubble.style.maxWidth = `min(${table.width * share}px, 20em)`;
      const box = freePlace(bubble.getBoundingClientRect(), around, bounds, obstacles);
      if (!box) continue;
      const tail = tailOf(box, centreOf(face));
      bubble.style.transform = `translate(${box.x - table.x}px, ${box.y - table.y}px)`;
      bubble.style.setProperty("--tail-x", `${tail.x}px`);
      bubble.style.setProperty("--tail-y", `${tail.y}px`);
      return box;
    }
  }
}
