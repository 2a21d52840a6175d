import { gettext, ngettext } from "../lib/i18n.js";

/**
 * Who won a round, for its result and for its replay.
 * @param {boolean | undefined} closed @param {string[]} winners Their names.
 */
export function outcome(closed, winners) {
  if (closed) return gettext("The round was closed without points.");
  if (winners.length === 0) return gettext("The round is over.");
  return ngettext("%(name)s wins!", "%(name)s win!", winners.length, { name: winners.join(", ") });
}
