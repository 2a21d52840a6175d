// The middle of the table: each card in front of its player, the suits' order and what is going on.

import { el, outdated, setText } from "../../lib/dom.js";
import { gettext, isolate } from "../../lib/i18n.js";
import { animate, centreOf, flyCards, moving, pop } from "../../lib/motion.js";
import { nameLabel } from "../../room/avatar.js";
import { placeOnRing } from "../../room/ring.js";
import { cardFace, cardLabel, emblem } from "./deck.js";
import { glyph } from "./glyphs.js";
import { carriedOver, goal, isReopening } from "./goal.js";
import { headline } from "./headline.js";
import { drinkName, SUGGESTIONS, suitName } from "./names.js";
import { sentence } from "./narration.js";
import { Order } from "./order.js";

/** @import { Play, Trick, TrickEvent, TrickRound } from "./types.js" */

const COUNTDOWN_SECONDS = 3;
const SHOUTED = ["advantage", "title", "named", "swap"];
const SHOUT_MS = 3200;
const MOST_IN_A_ROW = 4;

export class Felt {
  #stage;
  #speech;
  #cards = el("ol", { class: "gob-plays", "aria-label": gettext("This trick") });
  #order = new Order();
  #led = el("p", { class: "gob-led" });
  #count = el("p", { class: "gob-count", "aria-hidden": "true" });
  #title = el("p", { class: "gob-title" });
  #detail = el("p", { class: "gob-detail" });
  #asked = el("p", { class: "gob-asked" });
  #goal = el("p", { class: "gob-goal" });
  #middle = el("div", { class: "gob-middle" });
  #shout = el("p", { class: "gob-shout", "aria-hidden": "true", hidden: true });
  #shoutTimer = 0;
  #root = el("div", { class: "gob-felt" });

  /** @param {import("../../types.js").Stage} stage @param {import("./speech.js").Speech} speech */
  constructor(stage, speech) {
    this.#stage = stage;
    this.#speech = speech.element;
    this.#middle.append(
      this.#shout,
      this.#count,
      this.#led,
      this.#order.element,
      this.#title,
      this.#detail,
      this.#asked,
      this.#goal,
    );
    this.#root.append(this.#cards, this.#middle);
    stage.caption.replaceChildren(speech.told);
    stage.centre.replaceChildren(this.#root);
  }

  /** @param {TrickRound} round @param {TrickEvent[]} newEvents */
  show(round, newEvents) {
    const playing = round.phase === "trick" || round.phase === "choices";
    // A finished trick stays on the table until the next is led.
    const trick = round.trick.plays.length > 0 ? round.trick : (round.last_trick ?? round.trick);
    const justLost =
      round.phase === "ask" &&
      (round.questions?.[0] ?? round.question)?.loser === round.question?.loser;
    this.#root.classList.toggle("seated", round.you !== null && !round.seats[round.you].left);
    this.#root.classList.toggle("few", round.seats.length <= MOST_IN_A_ROW);
    this.#root.classList.toggle("playing", playing);
    this.#root.classList.toggle("with-cards", playing || justLost);
    this.#showCards(round, playing || justLost ? trick : null, newEvents);
    this.#order.show(round, playing ? trick : null);
    const suit = round.phase === "trick" && !round.trick.taken && round.trick.led;
    const toFollow = suit && gettext("%(suit)s led", { suit: suitName(suit, round.drinks) });
    this.#led.replaceChildren(...(suit ? [emblem(suit), el("b", {}, toFollow)] : []));
    this.#placeSpeech(playing || justLost);
    const { nameOf } = this.#stage;
    const led = playing && round.life && trick.plays.length > 0;
    const [title, detail] = led ? this.#trickStatus(round, trick) : headline(round, nameOf);
    const aim = isReopening(round) ? carriedOver(round, nameOf) : goal(round, nameOf).join(" ");
    setText(this.#goal, aim.trim());
    setText(this.#title, title);
    setText(this.#detail, detail);
    setText(this.#asked, SUGGESTIONS[round.question?.suggestion ?? -1] ?? "");
    this.#showCountdown(round.phase === "countdown" && !round.paused);
    for (const event of newEvents) this.#react(event);
    // The question must not wait behind the last trick's news.
    if (!playing && this.#shout.dataset.kind !== "swap") this.#shout.hidden = true;
  }

  /** Words never lie over cards. @param {boolean} withCards */
  #placeSpeech(withCards) {
    const place = withCards ? this.#stage.caption : this.#middle;
    if (this.#speech.parentElement === place) return;
    place.insertBefore(this.#speech, withCards ? null : this.#title);
  }

  /** @param {TrickRound} round @param {Trick} trick @returns {[string, string]} */
  #trickStatus(round, trick) {
    const name = this.#stage.nameOf(trick.winning ?? 0);
    if (trick.plays[0].pending) return ["", ""];
    if (trick.taken) return [gettext("%(name)s takes it", { name }), ""];
    const odd = !trick.led || round.drinks[trick.led] !== round.drink;
    const drink = odd ? gettext("Drink: %(drink)s", { drink: drinkName(round.drink) }) : "";
    const title = trick.winning === null ? "" : gettext("%(name)s is winning", { name });
    return [title, drink];
  }

  /** @param {TrickRound} round @param {Trick | null} trick @param {TrickEvent[]} newEvents */
  #showCards(round, trick, newEvents) {
    if (!outdated(this.#cards, trick, round.drinks)) return;
    const before = new Set([...this.#cards.children].map((item) => item.getAttribute("data-card")));
    const plays = trick?.plays ?? [];
    const items = plays.map((play) => this.#card(play, round, trick?.winning === play.seat));
    this.#cards.replaceChildren(...items);
    plays.forEach(({ seat, card, pending }, index) => {
      const fresh = pending || (newEvents.length > 0 && !before.has(card));
      if (!moving() || !fresh) return;
      const [from, to] = [centreOf(this.#stage.seatElement(seat)), centreOf(items[index])];
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(.5)`;
      animate(items[index], [{ transform, opacity: 0 }, {}], { duration: 260 });
    });
  }

  /** @param {Play} play @param {TrickRound} round @param {boolean} winning */
  #card({ seat, card, wild, accusable, bluff, pending }, round, winning) {
    const verdict = bluff !== null && (bluff ? gettext("Caught!") : gettext("Honest!"));
    const facts = [
      `${isolate(this.#stage.nameOf(seat))}: ${cardLabel(card, round.drinks)}`,
      wild && card !== "wild" && gettext("Wild card"),
      winning && gettext("Best so far."),
      accusable && gettext("Can be accused."),
      verdict,
    ];
    const name = nameLabel(this.#stage.nameOf(seat));
    name.setAttribute("aria-hidden", "true");
    const mark = verdict ? (bluff ? "caught" : "honest") : accusable && "doubt";
    const item = el(
      "li",
      { "data-card": card, "data-mark": mark },
      cardFace(wild ? "wild" : card, round.drinks),
      winning && el("i", { class: "best" }, glyph("hostess")),
      name,
      el("span", { class: "unseen" }, facts.filter(Boolean).join(" ")),
    );
    item.classList.toggle("winning", winning);
    item.classList.toggle("pending", pending === true);
    item.classList.toggle("void", round.seats[seat].left);
    const count = round.seats.length;
    placeOnRing(item, (seat - (round.you ?? 0) + count) % count, count);
    return item;
  }

  /** @param {boolean} counting */
  #showCountdown(counting) {
    if (!outdated(this.#count, counting)) return;
    const digits = Array.from({ length: counting ? COUNTDOWN_SECONDS : 0 }, (_, passed) =>
      el("span", { hidden: passed > 0 }, String(COUNTDOWN_SECONDS - passed)),
    );
    this.#count.replaceChildren(...digits);
    digits.forEach((digit, passed) => {
      setTimeout(() => {
        for (const each of digits) each.hidden = each !== digit;
        pop(digit);
      }, passed * 1000);
    });
  }

  /** @param {TrickEvent} event */
  #react(event) {
    /** @param {number} seat */
    const at = (seat) => centreOf(this.#stage.seatElement(seat));
    if (event.kind === "draw") flyCards(at(event.giver), at(event.seat), 1);
    if (!SHOUTED.includes(event.kind)) return;
    setText(this.#shout, sentence(event, this.#stage.nameOf));
    this.#shout.dataset.kind = event.kind;
    this.#shout.hidden = false;
    pop(this.#shout);
    clearTimeout(this.#shoutTimer);
    this.#shoutTimer = setTimeout(() => this.#shout.toggleAttribute("hidden", true), SHOUT_MS);
  }
}
