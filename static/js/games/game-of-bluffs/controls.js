// A player's side of the table. What is allowed comes from the prompts, never from rules here.

import { el, isEnabled, outdated, setEnabled, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { animate } from "../../lib/motion.js";
import { Privacy } from "../../lib/privacy.js";
import { announce } from "../../room/notices.js";
import { tab, whatItDoes, whatToPlay } from "./advice.js";
import { Ballot } from "./ballot.js";
import { Bar } from "./bar.js";
import { decision } from "./decisions.js";
import { glyph } from "./glyphs.js";
import { Hand } from "./hand.js";
import { headline } from "./headline.js";
import { Moves } from "./moves.js";
import { SUGGESTIONS } from "./names.js";
import { Order } from "./order.js";
import { Panel } from "./panel.js";
import { age, chances, promptOf, suggestion } from "./pickers.js";

/** @import { Picker } from "./pickers.js" */
/** @import { Decision, TrickRound } from "./types.js" */

export class Controls {
  #stage;
  /** @type {TrickRound | null} */
  #round = null;
  /** @type {string | null} */
  #picked = null;
  /** @type {Picker | null} */
  #picker = null;

  #root = el("div", { class: "gob-controls" });
  #title = el("b");
  #detail = el("small");
  #status = el("p", { class: "gob-status", tabindex: -1 }, this.#title, this.#detail);
  #water = el("button", { class: "tool" }, glyph("water"), gettext("Water"));
  #order = new Order();
  #tab = el("b");
  #window = el("i", { class: "gob-window" });
  #hand = new Hand((card) => this.#pick(card));
  /** @type {Privacy} */
  #privacy = new Privacy(this.#root, this.#hand.element, () => this.#draw());
  #cards = el("div", { class: "gob-cards" }, this.#hand.element);
  #moves;
  #panel;
  #ballot;
  #bar;

  /** @param {import("../../types.js").Stage} stage @param {HTMLElement} place */
  constructor(stage, place) {
    this.#stage = stage;
    this.#moves = new Moves(stage, this.#open);
    this.#panel = new Panel(stage, () => this.#open(null));
    this.#ballot = new Ballot(stage);
    this.#bar = new Bar(stage);
    const drinks = el("button", { class: "tool" }, glyph("glass"), gettext("Drinks"));
    drinks.addEventListener("click", () => this.#bar.open());
    this.#water.addEventListener("click", () => this.#changeGlass());
    this.#moves.element.prepend(this.#privacy.button);
    this.#cards.append(this.#moves.element);
    this.#root.append(
      this.#window,
      this.#ballot.element,
      el("div", { class: "gob-tray" }, this.#status, this.#water, drinks),
      el(
        "div",
        { class: "gob-tab" },
        el("small", {}, gettext("Best")),
        this.#order.element,
        this.#tab,
      ),
      this.#cards,
      this.#panel.element,
    );
    place.replaceChildren(this.#root);
  }

  /** @param {TrickRound} round */
  show(round) {
    this.#round = round;
    if (!round.hand?.includes(this.#picked ?? "")) this.#picked = null;
    this.#draw();
    this.#bar.show(round);
    if (outdated(this.#status, round.wild_two) && round.wild_two) announce(wildTwoNews());
  }

  /** @param {number} seat */
  heard(seat) {
    if (seat === this.#round?.you) this.#panel.heard();
  }

  /** @type {import("./pickers.js").Open} */
  #open = (picker) => {
    this.#picker = picker;
    this.#draw();
    if (picker) announce(this.#title.textContent ?? "");
  };

  /** @param {string} card */
  #pick(card) {
    this.#picked = card === this.#picked ? null : card;
    this.#draw();
    if (this.#picked) announce(this.#detail.textContent ?? "");
  }

  #changeGlass() {
    const glass = this.#round && promptOf(this.#round, "glass");
    if (!glass || !isEnabled(this.#water)) return;
    const [change] = glass.choices;
    if (change.action === "confirm_age") this.#open(age(glass, this.#stage.nameOf, this.#open));
    else this.#stage.act(glass.id, change);
  }

  #draw() {
    const round = this.#round;
    if (!round || round.you === null) return;
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const opened = this.#picker?.(round) ?? null;
    if (!opened) this.#picker = null;
    const deciding = opened ?? this.#asked(round);
    const [title, detail] = deciding ? [deciding.title, deciding.detail] : this.#statusText(round);
    setText(this.#title, title);
    setText(this.#detail, detail ?? "");
    const onTurn = round.clocks.some(({ seat }) => seat === round.you);
    this.#root.classList.toggle("my-turn", onTurn);
    this.#panel.show(deciding, !opened);
    this.#cards.hidden = deciding !== null || !["trick", "choices"].includes(round.phase);
    this.#hand.show(round, promptOf(round, "card"), this.#picked);
    this.#moves.show(round, this.#picked);
    this.#drawGlass(round, round.seats[round.you]);
    this.#ballot.show(round);
    this.#drawWindow(round);
    const lost = focused && (focused !== document.activeElement || focused.closest("[hidden]"));
    if (lost && !document.activeElement?.closest(".gob-hand, .gob-choices")) this.#status.focus();
  }

  /** @param {TrickRound} round @returns {Decision | null} */
  #asked(round) {
    const { prompt } = round;
    const asked = prompt && decision(prompt, round, this.#stage.nameOf);
    const swap = promptOf(round, "swap");
    if (asked && prompt.kind === "age" && swap) {
      const answer = { action: "propose", set: "alcohol_free" };
      asked.choices.push({
        label: gettext("Propose an alcohol-free table"),
        prompt: swap.id,
        answer,
      });
    }
    if (asked && prompt.kind === "ask") {
      const first = () => suggestion(Math.floor(Math.random() * SUGGESTIONS.length), this.#open);
      asked.choices.unshift({ label: gettext("Give me an idea"), run: () => this.#open(first()) });
      asked.paired = true;
    }
    return asked;
  }

  /** @param {TrickRound} round @returns {[string, string]} */
  #statusText(round) {
    const turn = promptOf(round, "card");
    const [title, detail] = turn
      ? [gettext("Your turn"), whatToPlay(round)]
      : headline(round, this.#stage.nameOf);
    if (this.#privacy.hidden) return [title, detail || gettext("Hold your cards to peek.")];
    const picked = this.#picked;
    if (turn && picked) return [title, whatItDoes(picked, turn, round, this.#stage.nameOf)];
    if (detail || round.phase !== "trick") return [title, detail];
    if (round.wild_two) return [title, wildTwoNews()];
    return [title, chances(round).length ? gettext("A card marked ? may be a bluff.") : ""];
  }

  /** @param {TrickRound} round @param {import("./types.js").Seat} seat */
  #drawGlass(round, seat) {
    this.#water.setAttribute("aria-pressed", String(seat.water));
    setEnabled(this.#water, this.#stage.canAct());
    this.#order.show(round, round.phase === "trick" ? round.trick : null);
    setText(this.#tab, tab(seat, round));
  }

  /** The seconds left for accusing, which no seat's clock shows. @param {TrickRound} round */
  #drawWindow(round) {
    const left = chances(round)[0]?.ms_left;
    this.#window.hidden = left === undefined;
    if (!outdated(this.#window, left === undefined, round.paused)) return;
    if (left === undefined || round.paused) return;
    const duration = Math.max(0, left - this.#stage.age());
    animate(this.#window, [{ scale: "1 1" }, { scale: "0 1" }], { duration, easing: "linear" });
    announce(gettext("Last chance to accuse"));
  }
}

function wildTwoNews() {
  return gettext("Only you know: your starred 2 is wild once you have won a trick.");
}
