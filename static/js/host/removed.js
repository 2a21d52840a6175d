// The people whom the host has removed, each with a way back.

import { byId, el, outdated, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../room/notices.js";

/** @param {import("../room/session.js").Session} session */
export function showRemoved(session) {
  const list = el("div", { class: "stack" });
  const title = el("summary", { class: "quiet button" }, gettext("Undo a removal"));
  const part = el("details", { id: "removed", hidden: true }, title, list);
  byId("people").parentElement?.append(part);
  /** @type {number | undefined} */
  let awaited;

  session.watch(({ removed, members, full }) => {
    const back = members.find(({ member }) => member === awaited);
    if (back) {
      awaited = undefined;
      toast(
        gettext("%(name)s can come back now, by opening the room’s link.", { name: back.name }),
      );
    }
    part.hidden = removed.length === 0;
    if (!outdated(list, removed, full)) return;
    const buttons = removed.map(({ member, name }) => {
      const label = gettext("Let %(name)s back in", { name });
      const button = el("button", { class: "button", "data-key": member }, label);
      button.addEventListener("click", () => {
        if (awaited !== member && session.send({ type: "readmit", member })) awaited = member;
      });
      return button;
    });
    const noSpace = el("small", {}, gettext("The room is full. Remove someone to make space."));
    redraw(list, full ? [noSpace] : buttons);
  });
  for (const failure of /** @type {const} */ (["error", "link"])) {
    session.on(failure, () => {
      awaited = undefined;
    });
  }
}
