// The line above a player's controls: the goal and who is in danger, or else more pressing news.

import { el, outdated, setText } from "../../lib/dom.js";
import { announce } from "../../room/notices.js";
import { awaitedVotes } from "./ballot.js";
import { limitNews } from "./care.js";
import { carriedOver, goal, isReopening } from "./goal.js";
import { promptOf } from "./pickers.js";

export class GoalLine {
  #nameOf;
  #goal = el("span");
  #danger = el("b");
  #news = el("b", { class: "gob-news" });
  #offer = el("b", { class: "gob-offer" });
  element = el(
    "p",
    { class: "gob-goal" },
    this.#offer,
    " ",
    this.#news,
    this.#goal,
    " ",
    this.#danger,
  );

  /** @param {import("../../types.js").NameOf} nameOf */
  constructor(nameOf) {
    this.#nameOf = nameOf;
  }

  /**
   * @param {import("./types.js").TrickRound} round @param {import("./types.js").Seat} seat
   * @param {string} offer Of water. It takes the room of the goal alone, which never changes.
   */
  show(round, seat, offer) {
    // The ballot takes this line's room.
    const voting = promptOf(round, "swap_vote") !== undefined;
    const news =
      (!voting && awaitedVotes(round, this.#nameOf)) ||
      (isReopening(round) ? carriedOver(round, this.#nameOf) : limitNews(round));
    const [aim, danger] = goal(round, this.#nameOf);
    const own = Boolean(seat.danger?.length);
    setText(this.#news, news);
    setText(this.#offer, offer);
    setText(this.#goal, news || (offer && !round.question) ? "" : aim);
    setText(this.#danger, news ? "" : danger);
    this.#danger.classList.toggle("own", own);
    this.element.hidden = voting;
    if (outdated(this.#news, news) && news) announce(news);
    if (outdated(this.#danger, own) && own) announce(`${aim} ${danger}`);
  }
}
