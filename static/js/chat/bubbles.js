// What somebody just said: at their seat, under the table for a watcher, or low in the lobby.

import { all, byId, el } from "../lib/dom.js";
import { animate, centreOf } from "../lib/motion.js";
import { bestPlace, tailOf } from "./placing.js";
import { wordsOf } from "./words.js";

/** @import { Line } from "./conversation.js" */
/** @typedef {{line: Line, element: HTMLElement, timer: number}} Bubble */

const SHOWN_MS = 2600;
const MS_A_LETTER = 50;
const LONGEST_MS = 7000;
const SETTLES_MS = 350;
const MOST_IN_LOBBY = 3;
/** As shares of the table's width. The last is about as wide as a seat. */
const WIDTHS = [0.46, 0.34, 0.22];
/** How far the count and the seconds stick out from a face, as a share of its width. */
const BADGES = 0.25;
/** For each square pixel that is covered, or that is cut from the line. */
const COSTS = { play: 1000, bubble: 30, face: 12, name: 1, cut: 0.4 };

export class Bubbles {
  #session;
  /** @type {Map<number, Bubble>} One for each speaker, oldest first. */
  #shown = new Map();
  #settling = 0;
  #layer = el("div", { class: "bubbles", "aria-hidden": "true" });

  /** @param {import("../room/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    document.body.append(this.#layer);
    // A move can put cards or buttons where a bubble is.
    session.watch(() => this.#arrangeTwice());
    addEventListener("resize", () => this.#arrange());
  }

  /** @param {Line} line */
  show(line) {
    const { member, text } = line;
    this.remove(member);
    const element = el("p", {
      class: "bubble",
      "data-colour": this.#session.person(member).colour,
    });
    const shownMs = Math.min(LONGEST_MS, SHOWN_MS + text.length * MS_A_LETTER);
    const timer = setTimeout(() => this.remove(member), shownMs);
    this.#shown.set(member, { line, element, timer });
    this.#layer.append(element);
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
    const { live } = this.#session;
    /** @type {import("./placing.js").Obstacle[]} */
    const obstacles = live ? onTheTable() : [];
    const unseated = [];
    for (const [member, { line, element }] of this.#shown) {
      const face = live && all(`#seats [data-member="${member}"]`)[0];
      const name = face ? undefined : this.#session.person(member).name;
      element.replaceChildren(el("span", {}, ...wordsOf(line, name)));
      element.classList.toggle("at-seat", Boolean(face));
      element.hidden = false;
      if (face) obstacles.push({ box: putBeside(face, element, obstacles), cost: COSTS.bubble });
      else unseated.unshift(element);
    }
    for (const older of unseated.splice(live ? 1 : MOST_IN_LOBBY)) older.hidden = true;
    if (!live) stackInLobby(unseated);
    else if (unseated[0]) putUnderTable(unseated[0]);
  }
}

/** What the game has drawn, as closely as it can be measured, and the seats. */
function onTheTable() {
  const drawn = all("#centre *:not(svg *)").filter(
    (part) => !part.closest(".unseen") && (part.matches("p, svg") || part.childElementCount === 0),
  );
  /** @param {HTMLElement[]} parts @param {number} cost */
  const costing = (parts, cost) => parts.map((part) => ({ box: inkOf(part), cost }));
  return [
    ...costing([...drawn, ...all("#pause, #play button")], COSTS.play),
    ...costing(all("#seats .avatar, #seats .count, #seats .seconds"), COSTS.face),
    ...costing(all("#seats .name"), COSTS.name),
  ];
}

/** A paragraph's box can be much wider than its words. @param {Element} part */
function inkOf(part) {
  if (!part.matches("p")) return part.getBoundingClientRect();
  const words = new Range();
  words.selectNodeContents(part);
  return words.getBoundingClientRect();
}

/**
 * @param {HTMLElement} face @param {HTMLElement} bubble
 * @param {import("./placing.js").Obstacle[]} obstacles
 */
function putBeside(face, bubble, obstacles) {
  const table = byId("table").getBoundingClientRect();
  const bounds = { x: table.x + 2, y: table.y, width: table.width - 4, height: table.height };
  const { x, y, width, height } = face.getBoundingClientRect();
  const own = { x: x - width * BADGES, y, width: width * (1 + 2 * BADGES), height };
  const [words] = bubble.children;
  const tries = WIDTHS.map((share) => {
    const most = `min(${table.width * share}px, 20em)`;
    bubble.style.maxWidth = most;
    const size = bubble.getBoundingClientRect();
    const cut = (1 - words.clientHeight / words.scrollHeight) * width * table.width;
    const { box, cost } = bestPlace(size, own, bounds, obstacles);
    return { most, box, cost: cost + cut * COSTS.cut };
  });
  const { most, box } = tries.reduce((best, each) => (each.cost < best.cost ? each : best));
  bubble.style.maxWidth = most;
  moveTo(bubble, box.x, box.y);
  const tail = tailOf(box, centreOf(face));
  bubble.style.setProperty("--tail-x", `${tail.x}px`);
  bubble.style.setProperty("--tail-y", `${tail.y}px`);
  return box;
}

/** Over the line of news, between any buttons that the game has put there. @param {HTMLElement} bubble */
function putUnderTable(bubble) {
  const row = byId("ticker").getBoundingClientRect();
  let [left, right] = [row.left, row.right];
  for (const button of all("#sideline button")) {
    const box = button.getBoundingClientRect();
    if (box.bottom <= row.top || box.top >= row.bottom) continue;
    if (box.x < row.x + row.width / 2) left = Math.max(left, box.right);
    else right = Math.min(right, box.left);
  }
  bubble.style.maxWidth = `${right - left - 8}px`;
  moveTo(bubble, (left + right - bubble.offsetWidth) / 2, row.bottom - bubble.offsetHeight);
}

/** @param {HTMLElement[]} bubbles Newest first. */
function stackInLobby(bubbles) {
  const lobby = all(".lobby-scroll")[0].getBoundingClientRect();
  let top = lobby.bottom;
  for (const bubble of bubbles) {
    bubble.style.maxWidth = `min(${lobby.width - 24}px, 32em)`;
    top -= bubble.offsetHeight + 6;
    moveTo(bubble, lobby.x + (lobby.width - bubble.offsetWidth) / 2, top);
  }
}

/** @param {HTMLElement} bubble @param {number} x @param {number} y */
function moveTo(bubble, x, y) {
  bubble.style.translate = `${x}px ${y}px`;
}
