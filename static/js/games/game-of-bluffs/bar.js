// A sheet with everyone's score, the suits in order, and proposing a swap of drinks.

import {
  asTyped,
  el,
  icon,
  isEnabled,
  outdated,
  redraw,
  setEnabled,
  setText,
} from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { awaitedVotes } from "./ballot.js";
import { ownCount, servingLimit } from "./care.js";
import { emblem } from "./deck.js";
import { drinkName, SETS, suitName } from "./names.js";
import { promptOf } from "./pickers.js";
import { seatFacts } from "./seats.js";
import { options } from "./table-rules.js";

/** @import { Answer, TrickRound } from "./types.js" */

const ID = "gob-bar";

export class Bar {
  #stage;
  /** @type {TrickRound | null} */
  #round = null;
  // Kept from deal to deal: the room's notices move into whichever dialog is open.
  #dialog = /** @type {HTMLDialogElement} */ (document.getElementById(ID) ?? makeDialog());
  #people = el("ul", { class: "scores" });
  #everyone = section(gettext("Round the table"), this.#people);
  /** @type {number | undefined} The seat whose tap opened it. */
  #tapped;
  #order = el("ol", { class: "gob-suits" });
  #suit = el("select", { class: "field" });
  #drink = el("select", { class: "field" });
  #propose = el("button", { class: "primary button" }, gettext("Put it to the vote"));
  #sets = Object.entries(SETS).map(([set, label]) =>
    el("button", { class: "button", "data-set": set }, gettext("Propose: %(set)s", { set: label })),
  );
  #count = el("p");
  #limit = el("small");
  #ranking = el("small");
  #state = el("p", { class: "gob-in-use", role: "status" });
  #form = el(
    "div",
    { class: "stack" },
    ...this.#sets,
    el("label", { class: "setting" }, gettext("Swap this"), this.#suit),
    el("label", { class: "setting" }, gettext("For this"), this.#drink),
    this.#propose,
  );
  #swapping = section(
    gettext("Swap the drinks"),
    el("small", {}, gettext("Everyone has to agree. A sip counts as a drink.")),
    this.#state,
    this.#form,
  );
  #evening = section(
    gettext("Your evening"),
    this.#count,
    el("small", {}, gettext("Only you see this count.")),
    this.#limit,
  );

  /** @param {import("../../types.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#propose.addEventListener("click", () => {
      this.#send(this.#propose, { suit: this.#suit.value, drink: this.#drink.value });
    });
    this.#form.addEventListener("change", () => this.#round && this.show(this.#round));
    for (const button of this.#sets) {
      button.addEventListener("click", () => this.#send(button, { set: button.dataset.set }));
    }
    this.#dialog
      .querySelector(".stack")
      ?.replaceChildren(
        this.#evening,
        section(gettext("The suits"), this.#ranking, this.#order),
        this.#swapping,
      );
  }

  /** @param {number} [seat] It then opens with that player. */
  open(seat) {
    this.#tapped = seat;
    if (seat === undefined) this.#swapping.after(this.#everyone);
    else this.#evening.before(this.#everyone);
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
    if (this.#round) this.show(this.#round);
  }

  /** @param {TrickRound} round */
  show(round) {
    this.#round = round;
    if (!this.#dialog.open) return;
    const swap = promptOf(round, "swap");
    const able = swap !== undefined && this.#stage.canAct();
    for (const button of this.#sets) {
      button.hidden = !swap?.choices.some(({ set }) => set === button.dataset.set);
      setEnabled(button, able);
    }
    this.#form.hidden = !swap;
    for (const own of [this.#evening, this.#swapping]) own.hidden = round.you === null;
    setText(this.#state, swap ? inUse(swap) : awaitedVotes(round, this.#stage.nameOf));
    setText(this.#count, ownCount(round));
    setText(this.#limit, servingLimit(round));
    const ranking = String(round.options.trick ?? "suit_first");
    setText(this.#ranking, options.trick.meanings?.[ranking] ?? "");
    this.#order.classList.toggle("unranked", ranking === "points_first");
    if (swap && outdated(this.#drink, swap.menu)) fill(this.#drink, swap.menu ?? [], drinkName);
    /** @param {string} suit */
    const name = (suit) => suitName(suit, round.drinks);
    if (outdated(this.#suit, round.drinks)) fill(this.#suit, Object.keys(round.drinks), name);
    setEnabled(this.#propose, able && round.drinks[this.#suit.value] !== this.#drink.value);
    const order = round.trick.order ?? Object.keys(round.drinks);
    redraw(
      this.#order,
      order.map((suit) =>
        el("li", { class: suit === round.life && "life" }, emblem(suit), name(suit)),
      ),
    );
    redraw(
      this.#people,
      round.seats.map((_, seat) => this.#person(round, seat)),
    );
  }

  /** @param {TrickRound} round @param {number} index */
  #person(round, index) {
    const name = asTyped(this.#stage.nameOf(index), "name");
    const detail = el("small", {}, seatFacts(round, index));
    return el(
      "li",
      { class: index === this.#tapped && "tapped" },
      el("span", { class: "grow" }, name, detail),
    );
  }

  /** @param {HTMLElement} button @param {Omit<Answer, "action">} proposal */
  #send(button, proposal) {
    const swap = this.#round && promptOf(this.#round, "swap");
    if (!swap || !isEnabled(button)) return;
    this.#dialog.close();
    this.#stage.act(swap.id, { action: "propose", ...proposal });
  }
}

/** The server offers every set but the one in use. @param {import("./types.js").Prompt} swap */
function inUse({ choices }) {
  const set = Object.keys(SETS).find((name) => !choices.some(({ set }) => set === name));
  return `✓ ${gettext("In use: %(set)s", { set: set ? SETS[set] : gettext("Your own mixture") })}`;
}

function makeDialog() {
  const close = el("button", { class: "tool", "aria-label": gettext("Close") }, icon("close"));
  const title = el("h2", { id: `${ID}-title` }, gettext("Drinks and scores"));
  const dialog = el(
    "dialog",
    { class: "sheet", id: ID, "aria-labelledby": title.id, closedby: "any" },
    el("header", {}, title, close),
    el("div", { class: "stack" }),
  );
  close.addEventListener("click", () => dialog.close());
  document.body.append(dialog);
  return dialog;
}

/** @param {string} title @param {Node[]} content */
function section(title, ...content) {
  return el("section", { class: "panel" }, el("h3", {}, title), ...content);
}

/** @param {HTMLElement} select @param {string[]} values @param {(value: string) => string} name */
function fill(select, values, name) {
  select.replaceChildren(...values.map((value) => el("option", { value }, name(value))));
}
