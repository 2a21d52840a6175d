// The host's button for the next evening. Its form is fetched at the first tap.

import { gettext } from "../lib/i18n.js";
import { button } from "../lib/region.js";

/** @import { Session } from "../room/session.js" */

/** @type {(() => void) | undefined} */
let openForm;

/** @param {import("../types.js").Room} room @param {Session} session */
export function planButton({ plan }, session) {
  const label = plan ? gettext("Change the time") : gettext("Plan the next evening");
  return button({ id: "change-plan" }, () => open(session), label);
}

/** @param {Session} session */
async function open(session) {
  const { planForm } = await import("./plan-form.js");
  openForm ??= planForm(session);
  openForm();
}
