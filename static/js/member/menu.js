// The menu, the invitation and the reactions that a member can send.

import { copyLink } from "../lib/clipboard.js";
import { all, byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../room/notices.js";
import { REACTIONS } from "../room/reactions.js";
import { ask, closeSheets, wireSheets } from "./sheets.js";

/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function runMenu(session) {
  wireSheets();
  for (const button of all("[data-sends]")) {
    const type = /** @type {"sit" | "pause"} */ (button.dataset.sends);
    button.addEventListener("click", () => session.send({ type }));
  }
  for (const reaction of /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS))) {
    const button = el("button", { class: "button", "data-closes": true }, REACTIONS[reaction]);
    button.addEventListener("click", () => session.send({ type: "react", reaction }));
    byId("reaction-list").append(button);
  }
  byId("copy-link").addEventListener("click", async () => toast(await copyLink(byId("link"))));
  byId("leave").addEventListener("click", () => leave(session));

  session.watch((_, { dealt, ended }) => {
    const home = byId(session.live ? "menu-panels" : "lobby-scroll");
    if (byId("panels").parentElement !== home) home.append(byId("panels"));
    if (dealt || ended) closeSheets();
    const { isPlaying } = session;
    byId("leave").hidden = !isPlaying && session.me?.watching !== false;
    setText(byId("leave"), isPlaying ? gettext("Leave the round") : gettext("Just watch"));
  });
}

/** @param {Session} session */
function leave(session) {
  const chosen = () => {
    session.send({ type: "leave" });
    closeSheets();
  };
  if (!session.isPlaying) return chosen();
  ask(
    gettext("Leave the round?"),
    gettext("Your cards are set aside, and you watch until you ask to be dealt in."),
    [{ label: gettext("Leave"), danger: true, chosen }],
  );
}
