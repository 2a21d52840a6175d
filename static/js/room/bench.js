// Those who wait for a seat while a round is played.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { region } from "../lib/region.js";
import { avatar, nameLabel } from "./avatar.js";

/** @param {import("./session.js").Session} session */
export function showBench(session) {
  region(session, "bench", ({ members, night }) => {
    const { live } = session;
    // Nobody is let into a night that has begun.
    if (!live || (night && !night.over)) return null;
    const playing = live.seats.map(({ member }) => member);
    const waiting = members.filter(
      ({ member, online, watching, bot }) =>
        online && !watching && !bot && !playing.includes(member),
    );
    return [gettext("In next:"), gettext("Waiting:")].flatMap((title, isLater) => {
      const group = waiting.filter(({ sits_out }) => Boolean(sits_out) === Boolean(isLater));
      const faces = group.map((it) => el("span", {}, avatar(it), nameLabel(it.name)));
      return faces.length > 0 ? [el("b", {}, title), ...faces] : [];
    });
  });
}
