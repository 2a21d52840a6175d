import { el, icon } from "./dom.js";
import { gettext } from "./i18n.js";
import { prefer, prefers } from "./preferences.js";

/** Hiding the hand from the next person on the sofa, and peeking at it by holding. */
export class Privacy {
  button = el("button", { class: "tool", "aria-label": gettext("Hide my hand") });
  hidden = prefers("hide-hand", false);
  #root;

  /**
   * @param {HTMLElement} root Has the class `concealed` while the cards must not show.
   * @param {HTMLElement} hand @param {() => void} toggled
   */
  constructor(root, hand, toggled) {
    this.#root = root;
    this.button.addEventListener("click", () => {
      this.hidden = !this.hidden;
      prefer("hide-hand", this.hidden);
      this.#show();
      toggled();
    });
    for (const type of ["pointerdown", "keydown"]) {
      hand.addEventListener(type, () => this.#peek(true));
    }
    for (const type of ["pointerup", "pointercancel", "pointerleave", "keyup"]) {
      root.addEventListener(type, () => this.#peek(false));
    }
    this.#show();
  }

  /** @param {boolean} peeking */
  #peek(peeking) {
    this.#root.classList.toggle("concealed", this.hidden && !peeking);
  }

  #show() {
    this.button.setAttribute("aria-pressed", String(this.hidden));
    this.button.replaceChildren(icon(this.hidden ? "eye-shut" : "eye"));
    this.#peek(false);
  }
}
