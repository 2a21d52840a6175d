// A player's side of the table. What is allowed comes from the prompt, never from rules here.

import { el, isEnabled, setEnabled, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { Privacy } from "../../lib/privacy.js";
import { announce, toast } from "../../room/notices.js";
import { cardFace, rankOf } from "./cards.js";
import { Hand } from "./hand.js";
import { RankPicker } from "./rank-picker.js";
import { Selection } from "./selection.js";
import { claimWords, rankName, turnHint } from "./words.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */

export class Controls {
  #stage;
  /** @type {BluffRound | null} */
  #round = null;
  /** @type {string | null} A rank named by the player, in place of the suggested one. */
  #namedRank = null;
  #selection = new Selection();

  #root = el("div", { class: "bluff-controls" });
  #whoseTurn = el("span");
  #hint = el("small");
  #picked = el("div", { class: "picked" });
  #preview = el("span", { class: "claim-preview" });
  #moves = {
    call: el("button", { class: "danger button" }, gettext("Bluff!")),
    pass: el("button", { class: "button" }, gettext("Pass")),
    play: el("button", { class: "primary button" }, gettext("Play"), this.#preview),
  };
  #hand = new Hand(
    (rank, wholeRank) => this.#pick(rank, wholeRank),
    // While the hand is hidden, holding is for peeking.
    (rank) => this.#privacy.hidden || this.#pick(rank, true),
  );
  /** @type {Privacy} */
  #privacy = new Privacy(this.#root, this.#hand.element, () => this.#draw());
  #picker = new RankPicker((rank) => {
    this.#namedRank = rank;
    this.#draw();
  });

  /** @param {import("../../types.js").Stage} stage @param {HTMLElement} place */
  constructor(stage, place) {
    this.#stage = stage;
    for (const [action, button] of Object.entries(this.#moves)) {
      button.addEventListener("click", () => this.#act(action, button));
    }
    const status = el("p", { class: "status" }, this.#whoseTurn, this.#hint);
    this.#root.append(
      el("div", { class: "tray" }, status, this.#picked, this.#privacy.button),
      this.#hand.element,
      this.#picker.element,
      el("div", { class: "moves" }, ...Object.values(this.#moves)),
    );
    place.replaceChildren(this.#root);
  }

  /** @param {BluffRound} round @param {BluffEvent[]} news */
  show(round, news) {
    // With two decks a played card's twin is still in the hand, and must not stay picked.
    if (news.some((each) => each.kind === "play" && each.seat === round.you && !each.timed_out)) {
      this.#selection.picked = [];
    }
    if (round.prompt?.id !== this.#round?.prompt?.id) this.#namedRank = null;
    this.#round = round;
    this.#selection.most = round.prompt?.max_cards ?? this.#selection.most;
    this.#selection.update(round.hand ?? []);
    this.#draw();
  }

  get #claimedRank() {
    const ranks = this.#round?.prompt?.ranks ?? [];
    if (this.#selection.picked.length === 0 || ranks.length === 0) return null;
    return ranks.length === 1 ? ranks[0] : (this.#namedRank ?? this.#selection.likeliestRank);
  }

  /** @param {string} rank @param {boolean} wholeRank */
  #pick(rank, wholeRank) {
    const selection = this.#selection;
    if (selection.pick(rank, wholeRank ? selection.most : 1)) {
      announce(gettext("%(count)s picked", { count: selection.picked.length }));
    } else {
      toast(gettext("You can play up to %(count)s cards.", { count: selection.most }));
    }
    this.#draw();
  }

  /** @param {string} action @param {HTMLElement} button */
  #act(action, button) {
    const prompt = this.#round?.prompt;
    if (!prompt) return;
    const cards = this.#selection.picked;
    if (isEnabled(button)) {
      const play = action === "play" ? { cards, rank: this.#claimedRank } : {};
      this.#stage.act(prompt.id, { action, ...play });
    } else if (action === "play" && prompt.actions.includes("play") && cards.length === 0) {
      toast(gettext("Pick a card first."));
    }
  }

  #draw() {
    const round = this.#round;
    if (!round) return;
    const { prompt } = round;
    const rank = this.#claimedRank;
    this.#root.classList.toggle("my-turn", prompt !== null);
    this.#hand.show(this.#selection);
    this.#picker.show((prompt?.ranks?.length ?? 0) > 1 ? rank : null);
    this.#drawPicked();
    this.#drawStatus(round);
    setText(this.#preview, rank ? claimWords(this.#selection.picked.length, rank) : "");
    for (const [action, button] of Object.entries(this.#moves)) {
      const offered = prompt?.actions.includes(action) && (action !== "play" || rank !== null);
      setEnabled(button, Boolean(offered) && this.#stage.canAct());
    }
  }

  /** @param {BluffRound} round */
  #drawStatus(round) {
    const name = this.#stage.nameOf(round.turn ?? 0);
    setText(
      this.#whoseTurn,
      round.prompt ? gettext("Your turn") : gettext("%(name)s’s turn", { name }),
    );
    let hint = gettext("Tap for one card, hold for all.");
    if (round.prompt) hint = turnHint(round);
    if (this.#privacy.hidden) hint = gettext("Hold your cards to peek.");
    setText(this.#hint, this.#selection.picked.length > 0 ? "" : hint);
  }

  #drawPicked() {
    const { picked } = this.#selection;
    if (this.#picked.dataset.content === String(picked)) return;
    this.#picked.dataset.content = String(picked);
    const buttons = picked.map((card, index) => {
      const label = gettext("Put back %(rank)s", { rank: rankName(rankOf(card)) });
      const back = el("i", { class: "card-back" });
      const button = el("button", { class: "tool", "aria-label": label }, cardFace(card), back);
      button.addEventListener("click", () => {
        this.#selection.picked.splice(index, 1);
        this.#draw();
        this.#hand.focus(rankOf(card));
      });
      return button;
    });
    this.#picked.replaceChildren(...buttons);
  }
}
