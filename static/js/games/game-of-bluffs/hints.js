// The strip of hints above the controls. Its advice is fetched only in a room that wants it.

import { el } from "../../lib/dom.js";

export class Hints {
  #stage;
  #controls;
  #redraw;
  #line = el("p", { class: "coach", role: "status", hidden: true });
  /** @type {typeof import("./coach/index.js") | undefined} */
  #coach;
  #isFetched = false;

  /**
   * @param {import("../../types.js").Stage} stage @param {HTMLElement} controls
   * @param {() => void} redraw
   */
  constructor(stage, controls, redraw) {
    this.#stage = stage;
    this.#controls = controls;
    this.#redraw = redraw;
    controls.prepend(this.#line);
  }

  /** @param {import("./coach/index.js").Scene} scene */
  show(scene) {
    if (this.#stage.hints() && !this.#isFetched) this.#fetch();
    this.#coach?.draw(this.#stage, this.#controls, this.#line, scene);
  }

  async #fetch() {
    this.#isFetched = true;
    // The round goes on without hints if they cannot be fetched.
    this.#coach = await import("./coach/index.js").catch(() => undefined);
    this.#redraw();
  }
}
