// The way to the host's sheet, which only a host fetches.

import { redrawRegions } from "../lib/region.js";
import { reloadScripts } from "../lib/reload.js";

/** @import { Session } from "../room/session.js" */

/** @type {typeof import("./settings.js") | null | undefined} Null while it is on its way. */
let settings;

/** @param {import("../types.js").Room} room @param {Session} session */
export function hostsSheet(room, session) {
  if (settings === undefined) {
    settings = null;
    import("./settings.js").then((loaded) => {
      settings = loaded;
      redrawRegions();
    }, reloadScripts);
  }
  return settings?.hostsControls(room, session);
}

/** A choice that failed goes back to the room's setting. @param {Session} session */
export function undoFailedChoices(session) {
  for (const failure of /** @type {const} */ (["error", "unsent", "link"])) {
    session.on(failure, () => document.forms.namedItem("settings")?.reset());
  }
}
