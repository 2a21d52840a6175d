// The two buttons under the hand: BLUFFER!, and Play (or letting the trick go).

import { el, isEnabled, setEnabled, setText } from "../../lib/dom.js";
import { gettext, isolate } from "../../lib/i18n.js";
import { toast } from "../../room/notices.js";
import { suitOf } from "./deck.js";
import { cardName, suitName } from "./names.js";
import { sentAnswer } from "./pending.js";
import { advantages, chances, promptOf, suspects } from "./pickers.js";

/** @import { TrickRound } from "./types.js" */

export class Moves {
  #stage;
  #open;
  /** @type {TrickRound | null} */
  #round = null;
  /** @type {string | null} */
  #picked = null;
  #suspect = el("small");
  #card = el("small", { class: "secret" });
  #accuse = el("button", { class: "danger button" }, gettext("BLUFFER!"), this.#suspect);
  #play = el("button", { class: "primary button" }, gettext("Play"), this.#card);
  #letGo = el("button", { class: "button" }, gettext("Let it go"));
  element = el("div", { class: "gob-moves" }, this.#accuse, this.#play, this.#letGo);

  /** @param {import("../../types.js").Stage} stage @param {import("./pickers.js").Open} open */
  constructor(stage, open) {
    this.#stage = stage;
    this.#open = open;
    this.#accuse.addEventListener("click", () => this.#shout());
    this.#play.addEventListener("click", () => this.#playPicked());
    this.#letGo.addEventListener("click", () => {
      const [chance] = this.#round ? chances(this.#round) : [];
      if (chance && isEnabled(this.#letGo)) stage.act(chance.id, { action: "pass" });
    });
  }

  /** @param {TrickRound} round @param {string | null} picked */
  show(round, picked) {
    this.#round = round;
    this.#picked = picked;
    const open = chances(round);
    const closing = open.some((chance) => chance.closing);
    const names = open.map(({ accused }) => this.#stage.nameOf(accused ?? 0));
    setText(this.#suspect, names.length > 1 ? gettext("Pick who") : names.map(isolate).join());
    setText(this.#card, picked ? cardName(picked, suitName(suitOf(picked), round.drinks)) : "");
    this.#play.hidden = closing;
    this.#letGo.hidden = !closing;
    const sent = sentAnswer(this.#stage)?.action;
    this.#accuse.classList.toggle("sent", sent === "accuse");
    this.#letGo.classList.toggle("sent", sent === "pass");
    const able = this.#stage.canAct();
    setEnabled(this.#accuse, able && open.length > 0);
    setEnabled(this.#play, able && this.#ways.length > 0);
    setEnabled(this.#letGo, able);
  }

  get #turn() {
    return this.#round ? promptOf(this.#round, "card") : undefined;
  }

  get #ways() {
    return this.#turn?.choices.filter(({ card }) => card === this.#picked) ?? [];
  }

  #shout() {
    if (!this.#round || !isEnabled(this.#accuse)) return;
    const [chance, another] = chances(this.#round);
    if (another) this.#open(suspects(this.#stage.nameOf, this.#open));
    else this.#stage.act(chance.id, { action: "accuse", seat: chance.accused });
  }

  #playPicked() {
    const [turn, ways] = [this.#turn, this.#ways];
    if (!turn || this.#stage.pending()) return;
    if (!this.#picked) return toast(gettext("Pick a card first."));
    if (!isEnabled(this.#play)) return;
    if (ways.length > 1) this.#open(advantages(this.#picked, this.#open));
    else this.#stage.act(turn.id, ways[0]);
  }
}
