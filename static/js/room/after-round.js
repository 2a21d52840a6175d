// All that a finished round brings: its result, the standings and the podium.

import { offerKey } from "../evening/key-offer.js";
import { showPodium } from "../evening/podium.js";
import { eachApart } from "../lib/apart.js";
import { showLies } from "./lies.js";
import { showResult } from "./result.js";
import { showTotals, totals } from "./totals.js";

/** @param {import("./session.js").Session} session @returns The standings' view, for the menu. */
export function showAfterRound(session) {
  eachApart([showResult, showLies, showTotals, showPodium, offerKey], (part) => part(session));
  return totals;
}
