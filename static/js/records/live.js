// Keeps a page of records current, and its reader in the room: they are dealt in as usual.

import { requestsPanel } from "../host/requests.js";
import { all, byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { keepLastSeen } from "../lib/last-seen.js";
import { Link } from "../lib/link.js";
import { toast } from "../room/notices.js";

const RETRY_MS = 2000;

const { code } = document.body.dataset;
const table = `/r/${code}/`;

/** @param {() => void} redrawn */
export function stayLive(redrawn) {
  const status = byId("table-status");
  const quiet = status.textContent ?? "";
  const onEtag = followEtags(redrawn);
  /** @type {number | null} */
  let roundOnArrival = null;

  /** @param {import("../types.js").Round} round */
  function onRound({ number, over, seats, clocks }) {
    // This page is sent only what a watcher sees.
    const you = seats.findIndex(({ member }) => member === room?.you);
    const playing = !over && you >= 0 && !seats[you].left;
    const isNew = roundOnArrival !== null && number > roundOnArrival;
    // A page that cannot be shown again is left only by its reader.
    if (playing && isNew && all("[data-stay]").length === 0) location.assign(table);
    roundOnArrival ??= number;
    status.closest("a")?.classList.toggle("calling", playing);
    const isOnTurn = clocks.some(({ seat }) => seat === you);
    const call = isOnTurn ? gettext("Your turn") : gettext("You are in a round");
    setText(status, playing ? call : quiet);
  }

  /** @type {import("../types.js").Room | null} */
  let room = null;
  /** @type {import("../types.js").Round | null} */
  let round = null;
  let hasAnswered = false;
  const showRequests = requestsPanel(byId("claims"), (answer) => {
    hasAnswered = true;
    if (!link.send(answer)) toast(gettext("No connection. Try again in a moment."));
  });

  /** @type {import("../types.js").TableLink} */
  const link = new Link(`/ws/rooms/${code}/?reading`, {
    message(message) {
      if (message.type === "room") {
        keepLastSeen(message);
        onEtag(message.edition);
        // A stand-in's limits are worth saying here only when somebody is waiting.
        const stand_in_host = message.stand_in_host && message.claims.length > 0;
        room = { ...message, stand_in_host };
      }
      if (message.type === "error" && hasAnswered) toast(message.message);
      if (message.type === "round") {
        round = message;
        onRound(message);
      }
      if (room) showRequests(room, round);
      // Any round under way has been sent by now.
      if (message.type === "pong") roundOnArrival ??= 0;
    },
    state: (up) => up && link.send({ type: "ping" }),
    async refused() {
      const response = await fetch(`/api/rooms/${code}/me`).catch(() => null);
      if (response && response.status >= 400 && response.status < 500) location.replace(table);
    },
  });
}

/**
 * Gives a function to call with each ETag of the records that the room announces, as its `edition`.
 * @param {() => void} redrawn
 */
function followEtags(redrawn) {
  // The page says what it was drawn from: a round can end before its socket opens.
  let drawn = document.body.dataset.etag;
  let wanted = drawn;
  let fetching = false;

  // One fetch at a time, so that an older answer never lands on a newer one.
  return async (/** @type {string} */ etag) => {
    wanted = etag;
    if (fetching || all("[data-live]").length === 0) return;
    fetching = true;
    while (drawn !== wanted) {
      const asked = wanted;
      if (await redraw()) {
        drawn = asked;
        redrawn();
      } else await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    fetching = false;
  };
}

/** False if it is worth trying again. */
async function redraw() {
  try {
    const response = await fetch(location.href);
    if (!response.ok) return response.status < 500;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of all("[data-live]")) {
      const latest = fresh.getElementById(part.id);
      // A list that someone has open closes when it is replaced.
      if (latest && !latest.isEqualNode(part)) part.replaceWith(latest);
    }
    return true;
  } catch {
    return false;
  }
}
