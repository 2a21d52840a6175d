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
import { goal } from "./goal.js";
import { Hand } from "./hand.js";
import { headline } from "./headline.js";
import { Hints } from "./hints.js";
import { Moves } from "./moves.js";
import { SUGGESTIONS } from "./names.js";
import { Note } from "./note.js";
import { Order } from "./order.js";
import { Panel } from "./panel.js";
import { asPlayed, sentAnswer } from "./pending.js";
import { age, chances, promptOf, suggestion } from "./pickers.js";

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
  #goal = el("span");
  #danger = el("b");
  #title = el("b");
  #detail = el("small");
  #status = el("p", { class: "gob-status", tabindex: -1 }, this.#title, this.#detail);
  #water = el("button", { class: "tool" }, glyph("water"), gettext("Water"));
  #drinks = el("button", { class: "tool" }, glyph("glass"), gettext("Drinks"));
  #best = el("small", {}, gettext("Best"));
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
  #note;
  #hints;
  /** @type {import("./types.js").TrickEvent[]} */
  #log = [];

  /**
   * @param {import("../../types.js").Stage} stage @param {HTMLElement} place
   * @param {import("./speech.js").Speech} speech
   */
  constructor(stage, place, speech) {
    this.#stage = stage;
    this.#speech = speech;
    this.#picked = /** @type {string | null} */ (stage.recall() ?? null);
    this.#note = new Note(stage, () => this.#changeGlass());
    this.#moves = new Moves(stage, this.#open);
    this.#panel = new Panel(stage, () => this.#open(null));
    this.#ballot = new Ballot(stage);
    this.#bar = new Bar(stage);
    this.#drinks.addEventListener("click", () => this.#bar.open());
    this.#water.addEventListener("click", () => this.#changeGlass());
    this.#moves.element.prepend(this.#privacy.button);
    this.#cards.append(this.#moves.element);
    this.#root.append(
      this.#window,
      this.#ballot.element,
      this.#note.element,
      el("p", { class: "gob-goal" }, this.#goal, " ", this.#danger),
      el("div", { class: "gob-tray" }, this.#status, this.#water, this.#drinks),
      el("div", { class: "gob-tab" }, this.#best, this.#order.element, this.#tab),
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
    this.#bar.show(round);
    if (outdated(this.#status, round.wild_two) && round.wild_two) announce(wildTwoNews());
  }

  /** @param {number} seat */
  heard(seat) {
    if (seat !== this.#round?.you) return;
    this.#panel.heard();
    this.#draw();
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
    const seat = round.seats[round.you];
    const holding = ["trick", "choices"].includes(round.phase) && !seat.left && !seat.away;
    this.#cards.hidden = deciding !== null || !holding;
    const sent = sentAnswer(this.#stage);
    // A refused card comes back as it left: still picked.
    const picked = sent?.card ? null : this.#picked;
    this.#hand.show(asPlayed(round, sent), promptOf(round, "card"), picked);
    this.#moves.show(round, picked);
    this.#drawGoal(round, seat);
    this.#drawGlass(round, seat);
    this.#note.show(round, deciding !== null);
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

  /** The asker keeps the floor, for whoever missed her question. @param {TrickRound} round */
  #askingAgain(round) {
    if (round.you !== round.question?.asker || !round.floor?.includes(round.you)) return null;
    const [title, detail] = headline(round, this.#stage.nameOf);
    const question = this.#speech.firstFrom(round.you);
    const label = gettext("Send my question again");
    const choices = question ? [{ label, run: () => this.#stage.say(question) }] : [];
    return { key: "again", title, detail, choices, typing: true };
  }

  /** @param {TrickRound} round @returns {[string, string]} */
  #statusText(round) {
    if (round.seats[round.you ?? 0].away) {
      return [gettext("You are still standing"), gettext("You will be dealt in next round.")];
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

  /** @param {TrickRound} round @param {import("./types.js").Seat} seat */
  #drawGoal(round, seat) {
    const [aim, danger] = goal(round, this.#stage.nameOf);
    setText(this.#goal, aim);
    setText(this.#danger, danger);
    const own = Boolean(seat.danger?.length);
    this.#danger.classList.toggle("own", own);
    if (outdated(this.#danger, own) && own) announce(`${aim} ${danger}`);
  }

  /** @param {TrickRound} round @param {import("./types.js").Seat} seat */
  #drawGlass(round, seat) {
    const sent = sentAnswer(this.#stage)?.action;
    const water = sent === "water" || (seat.water && sent !== "own_glass");
    this.#water.setAttribute("aria-pressed", String(water));
    this.#water.hidden = !promptOf(round, "glass");
    this.#drinks.hidden = seat.left;
    setEnabled(this.#water, this.#stage.canAct());
    this.#order.show(round, round.phase === "trick" ? round.trick : null);
    this.#best.hidden = this.#order.element.hidden;
    setText(this.#tab, tab(seat, round));
  }

  /** The seconds left for a chance, which no seat's clock shows. @param {TrickRound} round */
  #drawWindow(round) {
    const chance = round.prompts.find(({ closing, seated }) => closing || seated);
    const left = chance?.ms_left;
    this.#window.hidden = left === undefined;
    if (!outdated(this.#window, left === undefined, round.paused)) return;
    if (left === undefined || round.paused) return;
    const duration = Math.max(0, left - this.#stage.age());
    animate(this.#window, [{}, { transform: "scaleX(0)" }], { duration, easing: "linear" });
    announce(chance?.closing ? gettext("Last chance to accuse") : (this.#title.textContent ?? ""));
  }
}

function wildTwoNews() {
  return gettext("Only you know: your starred 2 is wild once you have won a trick.");
}
