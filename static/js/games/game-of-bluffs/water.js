// The Water button, and the offer of water that points at it as the evening's count grows.

import { el, icon, isEnabled, outdated, setEnabled } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tabMemory } from "../../lib/tab-memory.js";
import { announce } from "../../room/notices.js";
import { waterOffer } from "./care.js";
import { glyph } from "./glyphs.js";
import { sentAnswer } from "./pending.js";
import { age, promptOf } from "./pickers.js";

/** @import { TrickRound } from "./types.js" */

export class Water {
  #stage;
  #open;
  /** @type {TrickRound | null} */
  #round = null;
  /** The last offer that she turned down this evening. */
  #declined = tabMemory("water", () => `${this.#seat?.member}/${this.#round?.evening}`);
  button = el("button", { class: "tool" }, glyph("water"), gettext("Water"));
  notNow = el("button", { class: "tool" }, icon("close"), gettext("Not now"));

  /** @param {import("../../types.js").Stage} stage @param {import("./pickers.js").Open} open */
  constructor(stage, open) {
    this.#stage = stage;
    this.#open = open;
    this.button.addEventListener("click", () => this.#changeGlass());
    this.notNow.addEventListener("click", () => {
      this.#declined.remember(this.#round?.had?.water_offer);
      open(null);
    });
  }

  /**
   * @param {TrickRound} round @param {boolean} busy An offer waits until she has nothing to decide.
   * @returns {string} The offer, while it stands.
   */
  show(round, busy) {
    this.#round = round;
    const sent = sentAnswer(this.#stage)?.action;
    const onWater = sent === "water" || (this.#seat?.water === true && sent !== "own_glass");
    const due = (round.had?.water_offer ?? 0) > (this.#declined.recall() ?? 0);
    const offer = due && !busy && !onWater ? waterOffer(round) : "";
    this.button.setAttribute("aria-pressed", String(onWater));
    this.button.classList.toggle("offered", offer !== "");
    this.button.hidden = !promptOf(round, "glass");
    this.notNow.hidden = !offer;
    setEnabled(this.button, this.#stage.canAct());
    if (offer && outdated(this.button, round.had?.water_offer)) announce(offer);
    return offer;
  }

  get #seat() {
    return this.#round?.seats[this.#round.you ?? -1];
  }

  #changeGlass() {
    const glass = this.#round && promptOf(this.#round, "glass");
    if (!glass || !isEnabled(this.button)) return;
    const [change] = glass.choices;
    if (change.action === "confirm_age") this.#open(age(glass, this.#stage.nameOf, this.#open));
    else this.#stage.act(glass.id, change);
  }
}
