import { gettext } from "../../lib/i18n.js";

/** @import { Bluff } from "./index.js" */

/** @type {Bluff["options"]} */
export const options = {
  anyone_may_call: {
    label: gettext("Anyone may call"),
    detail: gettext("Not just the next player, who waits 3 seconds."),
  },
  ranks_in_sequence: {
    label: gettext("Ranks in sequence"),
    detail: gettext("Ace, then 2, then 3, and no passing."),
  },
  bigger_plays: {
    label: gettext("Bigger plays"),
    detail: gettext("Up to 8 cards at a time, with six or more players."),
  },
};

/** @type {Bluff["terms"]} */
export function terms(chosen) {
  const rules = Object.entries(options).flatMap(([key, { label }]) => (chosen[key] ? [label] : []));
  return rules.length ? gettext("House rules: %(rules)s", { rules: rules.join(" · ") }) : "";
}
