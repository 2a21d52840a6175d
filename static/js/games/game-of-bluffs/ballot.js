// A vote on swapping a drink, which runs alongside the game.

import { el, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { namesOf, proposalName } from "./names.js";
import { VOTES } from "./narration.js";
import { Panel } from "./panel.js";
import { promptOf } from "./pickers.js";

const CHOICES = Object.entries(VOTES.swap_vote).map(([option, label]) => ({
  label,
  answer: { action: "swap_vote", option },
}));

/** @param {import("./types.js").TrickRound} round @param {import("../../types.js").NameOf} nameOf */
export function awaitedVotes({ swap }, nameOf) {
  if (!swap) return "";
  const values = { change: proposalName(swap), names: namesOf(swap.waiting, nameOf) };
  return gettext("%(change)s? Waiting for %(names)s to agree.", values);
}

export class Ballot {
  #stage;
  #panel;
  #proposal = el("p");
  element = el("div", { class: "gob-vote" }, this.#proposal);

  /** @param {import("../../types.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#panel = new Panel(stage, () => {});
    this.element.append(this.#panel.element);
  }

  /** @param {import("./types.js").TrickRound} round */
  show(round) {
    const { swap } = round;
    const prompt = promptOf(round, "swap_vote")?.id;
    this.element.hidden = !swap || !prompt;
    if (!swap || !prompt) return this.#panel.show(null, true);
    const values = { name: this.#stage.nameOf(swap.seat), change: proposalName(swap) };
    const title = gettext("%(name)s proposes: %(change)s.", values);
    setText(this.#proposal, title);
    this.#panel.show({ key: prompt, prompt, title, choices: CHOICES, paired: true }, true);
  }
}
