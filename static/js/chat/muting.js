// A switch for each person, which hides their chat and reactions on this device alone.

import { byId, el, outdated, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/**
 * @param {import("../room/session.js").Session} session
 * @param {import("./conversation.js").Conversation} conversation
 * @param {(member: number) => void} changed
 */
export function offerMuting(session, conversation, changed) {
  const list = byId("mutes");

  /** @param {import("../types.js").Person} person */
  function row({ member, name }) {
    const toggle = el("input", { type: "checkbox", role: "switch", "data-key": member });
    toggle.checked = conversation.isMuted(member);
    toggle.addEventListener("change", () => {
      conversation.setMuted(member, toggle.checked);
      changed(member);
    });
    return el("label", { class: "setting" }, gettext("Mute %(name)s", { name }), toggle);
  }

  function draw() {
    const { members = [], you } = session.room ?? {};
    const others = members.filter(({ member, bot }) => !bot && member !== you);
    byId("muting").hidden = others.length === 0;
    const named = others.map(({ member, name }) => [member, name]);
    if (outdated(list, named)) redraw(list, others.map(row));
  }

  session.watch(draw);
  draw();
}
