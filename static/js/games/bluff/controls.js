// A player's side of the table. What is allowed comes from the prompt, never from rules here.

import { asTyped, el, isEnabled, setEnabled, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { Privacy } from "../../lib/privacy.js";
import { announce, toast } from "../../room/notices.js";
import { cardFace, rankOf } from "./cards.js";
import { advise } from "./coach.js";
import { Hand } from "./hand.js";
import { ownPlays, pendingMove, pendingPlay, sendingWords } from "./pending.js";
import { RankPicker } from "./rank-picker.js";
import { Selection } from "./selection.js";
import { claimWords, plainClaim, rankName, turnHint } from "./words.js";

/** @import { BluffEvent, BluffRound } from "./types.js" */

const MOST_SIDE_BY_SIDE = 4;

export class Controls {
  #stage;
  /** @type {BluffRound | null} */
  #round = null;
  /** @type {BluffEvent[]} */
  #log = [];
  /** @type {string | null} A rank named by the player, in place of the suggested one. */
  #namedRank = null;
  #selection = new Selection();
  #countdown = 0;

  #root = el("div", { class: "bluff-controls" });
  #coach = el("p", { class: "coach", role: "status", hidden: true });
  #whoseTurn = el("span");
  #hint = el("small");
  #picked = el("div", { class: "picked" });
  #preview = el("span", { class: "claim-preview" });
  #doubted = el("span", { class: "doubted", id: "doubted", "aria-hidden": "true" });
  #moves = {
    call: el(
      "button",
      { class: "danger button", "aria-describedby": "doubted" },
      gettext("Bluff!"),
      this.#doubted,
    ),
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
    this.#selection.restore(/** @type {Selection["saved"] | undefined} */ (stage.recall()));
    for (const [action, button] of Object.entries(this.#moves)) {
      button.addEventListener("click", () => this.#act(action, button));
    }
    const status = el("p", { class: "status" }, this.#whoseTurn, this.#hint);
    this.#root.append(
      this.#coach,
      el("div", { class: "tray" }, this.#picked, status, this.#privacy.button),
      this.#hand.element,
      this.#picker.element,
      el("div", { class: "moves" }, ...Object.values(this.#moves)),
    );
    place.replaceChildren(this.#root);
  }

  /** @param {BluffRound} round @param {BluffEvent[]} log */
  show(round, log) {
    this.#selection.follow(round.hand ?? [], ownPlays(round, log), pendingPlay(this.#stage)?.cards);
    if (round.prompt?.id !== this.#round?.prompt?.id) this.#namedRank = null;
    this.#round = round;
    this.#log = log;
    this.#selection.most = round.max_cards ?? round.prompt?.max_cards ?? this.#selection.most;
    this.#draw();
  }

  get #claimedRank() {
    const ranks = this.#round?.prompt?.ranks ?? [];
    if (this.#selection.picked.length === 0 || ranks.length === 0) return null;
    return ranks.length === 1 ? ranks[0] : (this.#namedRank ?? this.#selection.likeliestRank);
  }

  /** A chance to call out of turn is a prompt too, but has no clock. */
  get #myTurn() {
    const round = this.#round;
    return Boolean(round?.clocks.some(({ seat }) => seat === round.you));
  }

  /** @param {string} action */
  #msUntil(action) {
    return Math.max(0, (this.#round?.prompt?.wait_ms?.[action] ?? 0) - this.#stage.age());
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
    if (!prompt || this.#stage.pending()) return;
    const cards = this.#selection.picked;
    if (isEnabled(button)) {
      const play = action === "play" ? { cards, rank: this.#claimedRank } : {};
      this.#stage.act(prompt.id, { action, ...play });
    } else if (this.#msUntil(action) > 0) {
      toast(gettext("Wait a moment: anyone may call first."));
    } else if (action === "play" && prompt.actions.includes("play") && cards.length === 0) {
      toast(gettext("Pick a card first."));
    }
  }

  #draw() {
    const round = this.#round;
    if (!round) return;
    const { prompt } = round;
    // A rank is named for some cards, and goes when they are all put back.
    if (this.#selection.picked.length === 0 && !this.#stage.pending()) this.#namedRank = null;
    const rank = this.#claimedRank;
    this.#root.classList.toggle("my-turn", this.#myTurn);
    this.#root.dataset.prompt = prompt?.id ?? "";
    this.#root.classList.toggle("sending", this.#stage.pending() !== null);
    this.#stage.remember(this.#selection.saved);
    this.#hand.show(this.#selection);
    this.#drawPicked();
    this.#drawStatus(round);
    this.#drawAdvice(round);
    this.#drawDoubted(round);
    const wait = this.#msUntil("play");
    const claim = rank ? claimWords(this.#selection.picked.length, rank) : "";
    setText(
      this.#preview,
      wait ? gettext("in %(count)s s", { count: Math.ceil(wait / 1000) }) : claim,
    );
    clearTimeout(this.#countdown);
    if (wait) this.#countdown = setTimeout(() => this.#draw(), (wait % 1000) + 1);
    for (const [action, button] of Object.entries(this.#moves)) {
      const offered = prompt?.actions.includes(action) && (action !== "play" || rank !== null);
      setEnabled(button, Boolean(offered) && !this.#msUntil(action) && this.#stage.canAct());
    }
    // Last, because it measures the room that the rest has left.
    this.#picker.show((prompt?.ranks?.length ?? 0) > 1 ? rank : null);
  }

  /** Bluff! names the claim that it calls, as the table may be out of sight. @param {BluffRound} round */
  #drawDoubted({ claim, rank, prompt }) {
    if (!claim || !rank || !prompt?.actions.includes("call"))
      return this.#doubted.replaceChildren();
    this.#doubted.replaceChildren(
      asTyped(this.#stage.nameOf(claim.seat)),
      " ",
      el("span", {}, plainClaim(claim.count, rank)),
    );
  }

  /** @param {BluffRound} round */
  #drawStatus(round) {
    const name = this.#stage.nameOf(round.turn ?? 0);
    const action = pendingMove(this.#stage)?.action;
    const turn = this.#myTurn ? gettext("Your turn") : gettext("%(name)s’s turn", { name });
    setText(this.#whoseTurn, action ? sendingWords(action) : turn);
    let hint = gettext("Tap for one card, hold for all.");
    if (round.prompt) hint = turnHint(round);
    if (this.#privacy.hidden) hint = gettext("Hold your cards to peek.");
    setText(this.#hint, action ? "" : hint);
  }

  /** @param {BluffRound} round */
  #drawAdvice(round) {
    // Advice names cards, so a hidden hand gets none.
    const wanted = this.#stage.hints() && !this.#privacy.hidden;
    const isDue = wanted && !this.#stage.pending();
    const advice = isDue ? advise(round, this.#selection, this.#claimedRank, this.#log) : null;
    this.#coach.hidden = !wanted;
    // The last words stay while a move is on its way, so that the table keeps its size.
    if (advice || !wanted) setText(this.#coach, advice?.text ?? "");
    this.#hand.pointAt(advice?.rank);
    for (const [action, button] of Object.entries(this.#moves)) {
      button.classList.toggle("advised", action === advice?.action);
    }
  }

  #drawPicked() {
    const { picked } = this.#selection;
    if (this.#picked.dataset.content === String(picked)) return;
    this.#picked.dataset.content = String(picked);
    // Eight thumb-sized buttons do not fit a small phone: they become one fan, undone from the top.
    const fanned = picked.length > MOST_SIDE_BY_SIDE;
    this.#picked.classList.toggle("fanned", fanned);
    const buttons = picked.flatMap((card, index) => {
      if (fanned && index < picked.length - 1) return [];
      const label = gettext("Put back %(rank)s", { rank: rankName(rankOf(card)) });
      const name = el("span", { class: "unseen" }, label);
      const faces = (fanned ? picked : [card]).flatMap((each) => [
        cardFace(each),
        el("i", { class: "card-back" }),
      ]);
      const button = el("button", { class: "tool", "data-key": "put-back" }, ...faces, name);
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
