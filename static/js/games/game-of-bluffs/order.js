// The suits' order for a trick: the life suit in gold, and the suit led underlined.

import { el, outdated } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { emblem } from "./deck.js";
import { suitName } from "./names.js";

/** @import { Trick, TrickRound } from "./types.js" */

export class Order {
  element = el("ol", { class: "gob-order", "aria-label": gettext("Suits, best first") });

  /** @param {TrickRound} round @param {Trick | null} trick */
  show({ drinks, life, options }, trick) {
    if (!outdated(this.element, trick?.order, trick?.led, drinks)) return;
    const byPoints = options.trick === "points_first";
    const items = (trick?.order ?? []).slice(0, byPoints ? 1 : undefined).map((suit) => {
      const kinds = [suit === life && "life", suit === trick?.led && "led"];
      const name = el("span", {}, suitName(suit, drinks));
      return el("li", { class: kinds.filter(Boolean).join(" ") }, emblem(suit), name);
    });
    if (byPoints && items.length > 0) {
      items.push(el("li", { class: "points" }, gettext("then most points")));
    }
    this.element.classList.toggle("by-points", byPoints);
    this.element.hidden = items.length === 0;
    this.element.replaceChildren(...items);
  }
}
