// The host's button for the next evening. Its form is fetched at the first tap.

import { byId, setText } from "../lib/dom.js";
import { gettext, loadWords } from "../lib/i18n.js";

/** @param {import("../room/session.js").Session} session */
export function runPlanning(session) {
  const opener = byId("change-plan");
  const form = byId("plan-form");
  /** @type {(() => void) | undefined} */
  let open;

  opener.addEventListener("click", async () => {
    const [{ planForm }] = await Promise.all([
      import("./plan-form.js"),
      loadWords("js/host/plan-form.js"),
    ]);
    open ??= planForm(session);
    open();
  });
  session.watch(({ plan }) => {
    form.hidden ||= !session.isHost;
    opener.hidden = !form.hidden || !session.isHost;
    byId("call-off").hidden = !plan;
    byId("asks-again").hidden = !plan || [...plan.yes, ...plan.maybe, ...plan.no].length === 0;
    setText(opener, plan ? gettext("Change the time") : gettext("Plan the next evening"));
  });
}
