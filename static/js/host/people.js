// What the host can do about people: add a bot, hand over, or remove someone.

import { gettext, isolate } from "../lib/i18n.js";
import { askToUnseat } from "../member/leaving.js";
import { ask } from "../member/sheets.js";
import { botLevelName } from "../room/avatar.js";
import { toast } from "../room/notices.js";

/** @import { Member } from "../types.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function tellOfReadmissions(session) {
  /** @type {number[]} */
  let wereRemoved = [];
  session.watch(({ members, removed }) => {
    for (const { name } of members.filter(({ member }) => wereRemoved.includes(member))) {
      toast(gettext("%(name)s can come back now, by opening the room’s link.", { name }));
    }
    wereRemoved = removed.map(({ member }) => member);
  });
}

/** @param {Session} session */
export function askForBot(session) {
  const answers = botChoices(session);
  if (answers.length === 1) answers[0].chosen();
  else ask(gettext("Add a bot"), aboutBots(), answers);
}

/** After a tap on their face. @param {Session} session @param {Member} person */
export function manage(session, person) {
  const { handOver, remove } = powersOver(person, session);
  ask(isolate(person.name), remove ? "" : gettext("You cannot remove this person."), [
    ...(handOver ? [{ label: gettext("Make host"), chosen: handOver }] : []),
    ...(remove ? [{ label: gettext("Remove from the room"), chosen: remove }] : []),
  ]);
}

/** @param {Member} person @param {Session} session */
export function powersOver({ member, name, online, bot }, session) {
  const handOver = () => session.send({ type: "hand_over", member });
  const remove = () => {
    if (bot && !session.live) return session.send({ type: "remove", member });
    askToUnseat(session, { type: "remove", member }, member, {
      title: gettext("Remove %(name)s?", { name }),
      detail: bot
        ? ""
        : gettext(
            "They lose their seat, and cannot come back from the same browser unless you undo this.",
          ),
      label: gettext("Remove"),
    });
  };
  return {
    handOver: online && !bot && handOver,
    remove: !session.room?.protected.includes(member) && remove,
  };
}

/** @param {Session} session */
export function botChoices(session) {
  // The server lists the default first.
  const strength = (/** @type {string} */ level) => ["easy", "medium", "hard"].indexOf(level);
  const levels = [...(session.room?.bot_levels ?? [])].sort((a, b) => strength(a) - strength(b));
  return levels.map((level) => ({
    label: botLevelName(level),
    chosen: () => session.send({ type: "add_bot", level }),
  }));
}

export function aboutBots() {
  return gettext("Points against bots count too. A bot gives up its seat to any person.");
}
