import { all, byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { announce } from "./notices.js";

const LONGEST = 300;

/**
 * The play log, newest first; its latest line under the table; and the same read aloud.
 * @param {import("./session.js").Session} session
 */
export function showLog(session) {
  const lists = all("[data-log]");
  let drawn = { number: -1, count: 0, letIn: 0 };
  let latest = "";

  session.watch((_, { newEvents }) => {
    const { round, game, log } = session;
    if (drawn.number !== (round?.number ?? 0)) {
      drawn = { number: round?.number ?? 0, count: 0, letIn: 0 };
      const text = round ? gettext("The round begins.") : gettext("Nothing has been played yet.");
      for (const list of lists) list.replaceChildren(el("li", {}, text));
      setText(byId("ticker"), text);
      latest = text;
    }
    if (!game) return;
    for (const event of log.slice(drawn.count).slice(-LONGEST)) {
      const { text, seat, notable, onTable } = game.describe(event, session.nameOf, log);
      const colour = seat === undefined ? null : session.seated(seat).colour;
      for (const list of lists) {
        list.prepend(el("li", { class: notable && "notable", "data-colour": colour }, text));
        if (list.childElementCount > LONGEST) list.lastElementChild?.remove();
      }
      setText(byId("ticker"), onTable ? gettext("Before that: %(line)s", { line: latest }) : text);
      latest = text;
      if (newEvents.includes(event)) announce(text);
    }
    drawn.count = log.length;
    for (const seat of round?.let_in?.slice(drawn.letIn) ?? []) {
      const name = session.nameOf(seat);
      const text = gettext("The host let a new browser in as %(name)s.", { name });
      for (const list of lists) list.prepend(el("li", { class: "notable" }, text));
      setText(byId("ticker"), text);
      announce(text);
      drawn.letIn += 1;
    }
  });
}
