// The suits' order for a trick: the life suit in gold, and the suit led underlined.

import { el, outdated } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { emblem } from "./deck.js";
import { suitName } from "./names.js";

/** @import { Trick, TrickRound } from "./types.js" */

export class Order {
  element = el("ol", { class: "gob-order", "aria-label": gettext("Suits, best first") });

  /** @param {TrickRound} round @param {Trick | null} trick */
  show({ drinks, life }, trick) {
    if (!outdated(this.element, trick?.order, trick?.led, drinks)) return;
    const items = (trick?.order ?? []).map((suit) => {
      const kinds = [suit === life && "life", suit === trick?.led && "led"];
      const name = el("span", {}, suitName(suit, drinks));
      return el("li", { class: kinds.filter(Boolean).join(" ") }, emblem(suit), name);
    });
    this.element.hidden = items.length === 0;
    this.element.replaceChildren(...items);
  }
}
