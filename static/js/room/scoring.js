// A new room has no points to show, so that code is fetched while its first round is played.

import { onDemand } from "../lib/region.js";

/** @import { Session } from "./session.js" */

/** @type {(() => typeof import("./totals.js").totals | undefined) | undefined} */
let standingsView;

/** @param {Session} session */
export function showScoring(session) {
  const fetched = onDemand(async () => (await import("./after-round.js")).showAfterRound(session));
  session.watch(({ evening, season_standings }) => {
    const { round } = session;
    if (round?.seq || round?.over || evening?.rounds || evening?.podium || season_standings[0]) {
      standingsView = fetched;
      fetched();
    }
  });
}

/** @param {import("../types.js").Room} room @param {Session} session */
export function standings(room, session) {
  return standingsView?.()?.(room, session);
}
