// What a player's page and a big screen have in common.

import { runChat } from "../chat/index.js";
import { celebrateWins } from "../effects/celebration.js";
import { makeSounds } from "../effects/sounds.js";
import { eachApart } from "../lib/apart.js";
import { reloadScripts } from "../lib/reload.js";
import { followFaces } from "./avatar.js";
import { showBench } from "./bench.js";
import { showLog } from "./log.js";
import { showNotices } from "./notices.js";
import { showPause } from "./pause.js";
import { announceArrivals } from "./people.js";
import { showScoring } from "./scoring.js";
import { switchScreens } from "./screens.js";
import { Session } from "./session.js";
import { showTable } from "./table.js";
import { keepAwake } from "./wake-lock.js";

const { code, release } = document.body.dataset;

/** @param {{asScreen: boolean}} role */
export function openRoom({ asScreen }) {
  const path = `/ws/rooms/${code}/${asScreen ? "screen/" : ""}`;
  const session = new Session(path, () => reloadIfShutOut(asScreen ? [403, 404] : [401, 403, 404]));
  session.on("room", (room) => room.release === release || reloadScripts());
  // Deleted, or put back by a restore to a time before what this page has seen.
  session.on("error", ({ code }) => code === "no_such_room" && location.reload());
  const parts = [
    ...[followFaces, switchScreens, showNotices, showBench, showTable, showPause, showLog],
    ...[showScoring, runChat],
    ...[makeSounds, celebrateWins, announceArrivals, keepAwake],
  ];
  eachApart(parts, (part) => part(session));
  return session;
}

/** @param {number[]} statuses For which the server has a page that explains. */
async function reloadIfShutOut(statuses) {
  const response = await fetch(`/api/rooms/${code}/me`).catch(() => null);
  if (response && statuses.includes(response.status)) location.reload();
}
