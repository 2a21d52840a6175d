// The host is asked when somebody wants to be a member again.

import { byId, el, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../room/notices.js";

/** @param {import("../room/session.js").Session} session */
export function runClaims(session) {
  let drawn = "[]";
  session.watch(({ claims }) => {
    if (JSON.stringify(claims) === drawn) return;
    const known = drawn;
    drawn = JSON.stringify(claims);
    const items = claims.map(({ claim, member, pin }) => {
      const text = gettext("Someone says they are %(name)s. Their number is %(pin)s.", {
        name: session.person(member).name,
        pin,
      });
      if (!known.includes(`"claim":${claim},`)) toast(text);
      /** @param {string} label @param {boolean} approve */
      const answer = (label, approve) => {
        const button = el(
          "button",
          { class: "button grow", "data-key": `${claim}-${approve}` },
          label,
        );
        button.addEventListener("click", () =>
          session.send({ type: "answer_claim", claim, approve }),
        );
        return button;
      };
      const answers = [answer(gettext("It is them"), true), answer(gettext("No"), false)];
      return el(
        "div",
        { class: "panel" },
        el("p", {}, text),
        el("div", { class: "row" }, ...answers),
      );
    });
    redraw(byId("claims"), items);
  });
}
