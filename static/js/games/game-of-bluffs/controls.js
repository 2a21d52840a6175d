// A player's side of the table. What is allowed comes from the prompts, never from rules here.

import { el, outdated, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { animate } from "../../lib/motion.js";
import { Privacy } from "../../lib/privacy.js";
import { announce } from "../../room/notices.js";
import { tab, whatItDoes, whatToPlay } from "./advice.js";
import { Ballot } from "./ballot.js";
import { decision } from "./decisions.js";
import { glyph } from "./glyphs.js";
import { GoalLine } from "./goal-line.js";
import { Hand } from "./hand.js";
import { headline } from "./headline.js";
import { Hints } from "./hints.js";
import { Moves } from "./moves.js";
import { SUGGESTIONS } from "./names.js";
import { Panel } from "./panel.js";
import { asPlayed, sentAnswer } from "./pending.js";
import { chances, promptOf, suggestion } from "./pickers.js";
import { Water } from "./water.js";

/** @import { Picker } from "./pickers.js" */
/** @import { Decision, TrickRound } from "./types.js" */

export class Controls {
  #stage;
  #speech;
  /** @type {TrickRound | null} */
  #round = null;
  /** @type {string | null} */
  #picked;
  /** @type {Picker | null} */
  #picker = null;

  #root = el("div", { class: "gob-controls" });
  #title = el("b");
  #detail = el("small");
  #status = el("p", { class: "gob-status", tabindex: -1 }, this.#title, this.#detail);
  #drinks = el("button", { class: "tool" }, glyph("glass"), gettext("Drinks"));
  #tab = el("b", { class: "gob-tab" });
  #window = el("i", { class: "gob-window" });
  #hand = new Hand((card) => this.#pick(card));
  /** @type {Privacy} */
  #privacy = new Privacy(this.#root, this.#hand.element, () => this.#draw());
  #cards = el("div", { class: "gob-cards" }, this.#hand.element);
  #moves;
  #panel;
  #ballot;
  #goal;
  #water;
  #hints;
  /** @type {import("./types.js").TrickEvent[]} */
  #log = [];

  /**
   * @param {import("../../types.js").Stage} stage @param {HTMLElement} place
   * @param {import("./speech.js").Speech} speech @param {import("./bar.js").Bar} bar
   */
  constructor(stage, place, speech, bar) {
    this.#stage = stage;
    this.#speech = speech;
    this.#picked = /** @type {string | null} */ (stage.recall() ?? null);
    this.#goal = new GoalLine(stage.nameOf);
    this.#water = new Water(stage, this.#open);
    speech.changed = () => this.#draw();
    this.#moves = new Moves(stage, this.#open);
    this.#panel = new Panel(stage, () => this.#open(null));
    this.#ballot = new Ballot(stage);
    this.#drinks.addEventListener("click", () => bar.open());
    this.#goal.element.append(" ", this.#tab);
    this.#moves.element.prepend(this.#privacy.button);
    this.#cards.append(this.#moves.element);
    this.#root.append(
      this.#window,
      this.#ballot.element,
      this.#goal.element,
      el(
        "div",
        { class: "gob-tray" },
        this.#status,
        this.#water.notNow,
        this.#water.button,
        this.#drinks,
      ),
      this.#cards,
      this.#panel.element,
    );
    this.#hints = new Hints(stage, this.#root, () => this.#draw());
    place.replaceChildren(this.#root);
  }

  /** @param {TrickRound} round @param {import("./types.js").TrickEvent[]} log */
  show(round, log) {
    this.#log = log;
    this.#round = round;
    if (!round.hand?.includes(this.#picked ?? "")) this.#picked = null;
    this.#draw();
    if (outdated(this.#status, round.wild_two) && round.wild_two) announce(wildTwoNews());
  }

  /** @param {string} text Typed, and refused. */
  giveBack(text) {
    this.#panel.giveBack(text);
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
    this.#stage.remember(this.#picked);
    this.#draw();
    if (this.#picked) announce(this.#detail.textContent ?? "");
  }

  #draw() {
    const round = this.#round;
    if (!round || round.you === null) return;
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const opened = this.#picker?.(round) ?? null;
    if (!opened) this.#picker = null;
    const deciding = opened ?? this.#asked(round);
    const busy =
      deciding !== null ||
      round.prompts.some(({ kind, closing }) => kind === "card" || kind === "swap_vote" || closing);
    const offer = this.#water.show(round, busy);
    const [title, detail] = deciding ? [deciding.title, deciding.detail] : this.#statusText(round);
    setText(this.#title, title);
    setText(this.#detail, detail ?? "");
    const onTurn = round.clocks.some(({ seat }) => seat === round.you);
    this.#root.classList.toggle("my-turn", onTurn);
    this.#panel.show(deciding, !opened);
    const seat = round.seats[round.you];
    // Between tricks the hand gives its room to a truth that is being told.
    const holding =
      round.phase === "trick" || (round.phase === "choices" && this.#speech.told.hidden);
    this.#cards.hidden = deciding !== null || !holding || seat.left || seat.away === true;
    this.#drinks.hidden = seat.left;
    const sent = sentAnswer(this.#stage);
    // A refused card comes back as it left: still picked.
    const picked = sent?.card ? null : this.#picked;
    this.#hand.show(asPlayed(round, sent), promptOf(round, "card"), picked);
    this.#moves.show(round, picked);
    this.#goal.show(round, seat, offer);
    setText(this.#tab, tab(seat, round));
    this.#root.classList.toggle("playing", !deciding && detail !== "" && !!promptOf(round, "card"));
    this.#ballot.show(round);
    this.#drawWindow(round);
    this.#hints.show({ round, log: this.#log, picked, deciding, hidden: this.#privacy.hidden });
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
    return asked ?? this.#askingAgain(round);
  }

  /** The asker keeps the floor, to add to her question. @param {TrickRound} round */
  #askingAgain(round) {
    if (round.you !== round.question?.asker || !round.floor?.includes(round.you)) return null;
    const [title, detail] = headline(round, this.#stage.nameOf);
    return { key: "again", title, detail, choices: [], typing: true };
  }

  /** @param {TrickRound} round @returns {[string, string]} */
  #statusText(round) {
    if (round.seats[round.you ?? 0].away) {
      return [gettext("You are still standing"), gettext("You will be in the next deal.")];
    }
    if (sentAnswer(this.#stage)?.card) return [gettext("Sending your card…"), ""];
    const turn = promptOf(round, "card");
    const [title, detail] = turn
      ? [gettext("Your turn"), whatToPlay(round, this.#privacy.hidden)]
      : headline(round, this.#stage.nameOf);
    if (this.#privacy.hidden) return [title, detail || gettext("Hold your cards to peek.")];
    const picked = this.#picked;
    if (turn && picked) return [title, whatItDoes(picked, turn, round, this.#stage.nameOf)];
    if (detail || round.phase !== "trick") return [title, detail];
    if (round.wild_two) return [title, wildTwoNews()];
    return [title, chances(round).length ? gettext("A card marked ? may be a bluff.") : ""];
  }

  /** The seconds left for a chance, which no seat's clock shows. @param {TrickRound} round */
  #drawWindow(round) {
    const chance = round.prompts.find(({ closing, seated }) => closing || seated);
    const left = chance?.ms_left;
    this.#window.hidden = left === undefined;
    // Each accusation lengthens the chances that are still open.
    const judged = round.trick.plays.filter(({ bluff }) => bluff !== null).length;
    if (!outdated(this.#window, left === undefined, round.paused, judged)) return;
    if (left === undefined || round.paused) return;
    const duration = Math.max(0, left - this.#stage.age());
    animate(this.#window, [{}, { transform: "scaleX(0)" }], { duration, easing: "linear" });
    announce(chance?.closing ? gettext("Last chance to accuse") : (this.#title.textContent ?? ""));
  }
}

function wildTwoNews() {
  return gettext("Only you know: your starred 2 is wild once you have won a trick.");
}
