// One piece of news above a player's controls. There is room for only the most pressing.

import { el, icon, outdated, setEnabled, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tabMemory } from "../../lib/tab-memory.js";
import { announce } from "../../room/notices.js";
import { awaitedVotes } from "./ballot.js";
import { limitNews, waterOffer } from "./care.js";
import { carriedOver, isReopening } from "./goal.js";
import { promptOf } from "./pickers.js";

/** @import { TrickRound } from "./types.js" */

export class Note {
  #stage;
  /** @type {TrickRound | null} */
  #round = null;
  /** The last offer of water that she turned down this evening. */
  #declined = tabMemory("water", () => `${this.#seat?.member}/${this.#round?.evening}`);
  #text = el("p");
  #accept = el("button", { class: "button" }, gettext("I will have water"));
  #decline = el("button", { class: "tool", "aria-label": gettext("Not now") }, icon("close"));
  element = el("div", { class: "gob-note" }, this.#text, this.#accept, this.#decline);

  /** @param {import("../../types.js").Stage} stage @param {() => void} changeGlass */
  constructor(stage, changeGlass) {
    this.#stage = stage;
    this.#accept.addEventListener("click", changeGlass);
    this.#decline.addEventListener("click", () => {
      this.#declined.remember(this.#round?.had?.water_offer);
      if (this.#round) this.show(this.#round, false);
    });
  }

  /** @param {TrickRound} round @param {boolean} deciding An offer of water waits for that. */
  show(round, deciding) {
    this.#round = round;
    const { nameOf } = this.#stage;
    const awaited = promptOf(round, "swap_vote") ? "" : awaitedVotes(round, nameOf);
    const due = (round.had?.water_offer ?? 0) > (this.#declined.recall() ?? 0);
    const offering = due && !deciding && !awaited;
    const news = isReopening(round) ? carriedOver(round, nameOf) : limitNews(round);
    const text = offering ? waterOffer(round) : awaited || news;
    this.element.hidden = !text;
    this.#accept.hidden = !offering;
    this.#decline.hidden = !offering;
    setEnabled(this.#accept, this.#stage.canAct());
    setText(this.#text, text);
    if (outdated(this.element, offering || text) && text) announce(text);
  }

  get #seat() {
    return this.#round?.seats[this.#round.you ?? -1];
  }
}
