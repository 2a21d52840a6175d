// The way to the host's sheet, which only a host fetches.

import { onDemand } from "../lib/region.js";

/** @import { Session } from "../room/session.js" */

const settings = onDemand(() => import("./settings.js"));

/** @param {import("../types.js").Room} room @param {Session} session */
export function hostsSheet(room, session) {
  return settings()?.hostsControls(room, session);
}

/** A choice that failed goes back to the room's setting. @param {Session} session */
export function undoFailedChoices(session) {
  for (const failure of /** @type {const} */ (["error", "unsent", "link"])) {
    session.on(failure, () => document.forms.namedItem("settings")?.reset());
  }
}
