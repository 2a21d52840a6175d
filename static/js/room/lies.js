// The lies that got away. A player alone is told their count, and may tell the table.

import { el } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { button, redrawRegions, region } from "../lib/region.js";
import { roomMemory } from "../lib/room-memory.js";
import { announce } from "./notices.js";
import { recentResult } from "./view.js";

/** @param {import("./session.js").Session} session */
export function showLies(session) {
  /** @type {{number?: number, told: Map<number, number>}} By member, for that round. */
  let heard = { told: new Map() };
  const memory = () => roomMemory(session.room, "lies", heard.number);

  /** @param {number} member @param {number} count */
  function boast(member, count) {
    const { name } = session.person(member);
    return count
      ? ngettext(
          "%(name)s got away with %(count)s lie.",
          "%(name)s got away with %(count)s lies.",
          count,
          { name },
        )
      : gettext("%(name)s got away with no lies.", { name });
  }

  /** @param {number} count @param {number} number */
  function offer(count, number) {
    const own = count
      ? ngettext("You got away with %(count)s lie.", "You got away with %(count)s lies.", count)
      : gettext("You got away with no lies.");
    const told = () => session.send({ type: "tell_lies", number });
    const tell = button({ id: "tell-lies" }, told, gettext("Tell the table"));
    const words = el("p", {}, el("b", {}, own), el("small", {}, gettext("Only you can see this.")));
    return el("div", { class: "own-lies" }, words, tell);
  }

  region(session, "lies", ({ you }) => {
    const round = recentResult(session);
    if (!round) return null;
    if (heard.number !== round.number) {
      heard = { number: round.number, told: new Map() };
      heard.told = new Map(/** @type {[number, number][] | undefined} */ (memory().recall()));
    }
    const lines = [...heard.told].map(([member, count]) => boast(member, count));
    const own = heard.told.has(you ?? 0) ? null : round.lies;
    return [
      typeof own === "number" && offer(own, round.number),
      ...lines.map((line) => el("p", {}, `😏 ${line}`)),
    ];
  });
  session.on("lies", ({ member, number, count }) => {
    if (number !== heard.number || heard.told.has(member)) return;
    memory().remember([...heard.told.set(member, count)]);
    announce(boast(member, count));
    redrawRegions();
  });
}
