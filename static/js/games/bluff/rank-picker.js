import { useArrowKeys } from "../../lib/arrow-keys.js";
import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { RANKS } from "./cards.js";
import { rankName } from "./words.js";

/** Which rank to claim on a fresh pile. It looks the same for the truth and for a lie. */
export class RankPicker {
  #buttons = RANKS.map((rank) => el("button", { value: rank, "aria-label": rankName(rank) }, rank));
  element = el(
    "div",
    { class: "rank-picker", role: "toolbar", "aria-label": gettext("Say they are…"), hidden: true },
    el("p", { "aria-hidden": "true" }, gettext("Say they are…")),
    ...this.#buttons,
  );
  #setTabStop = useArrowKeys(this.element);

  /** @param {(rank: string) => void} choose */
  constructor(choose) {
    for (const button of this.#buttons)
      button.addEventListener("click", () => choose(button.value));
    addEventListener("resize", () => {
      this.element.classList.remove("by-play");
      this.#keepInView();
    });
  }

  /** @param {string | null} rank The one to mark, or null to close the picker. */
  show(rank) {
    this.element.hidden = rank === null;
    for (const button of this.#buttons) {
      button.setAttribute("aria-pressed", String(button.value === rank));
    }
    this.#keepInView();
    if (this.element.contains(document.activeElement)) return;
    this.#setTabStop(this.#buttons.find(({ value }) => value === rank));
  }

  /** With no room above the hand it takes that of Bluff! and Pass, which a fresh pile never offers. */
  #keepInView() {
    const { classList, hidden, parentElement: panel } = this.element;
    if (hidden) return classList.remove("by-play");
    const scroller = scrollerOf(this.element);
    if (!panel || !scroller || classList.contains("by-play")) return;
    if (panel.offsetHeight <= scroller.clientHeight) return;
    classList.add("by-play");
    const marked = this.#buttons.find((it) => it.getAttribute("aria-pressed") === "true");
    this.element.scrollLeft = (marked?.offsetLeft ?? 0) - this.element.clientWidth / 3;
  }
}

/** @param {Element} element @returns {Element | null} */
function scrollerOf({ parentElement: parent }) {
  return !parent || getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}
