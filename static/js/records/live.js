// Keeps a page of records current, and its reader in the room: they are dealt in as usual.

import { all, byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Link } from "../lib/link.js";

const { code } = document.body.dataset;
const table = `/r/${code}/`;

/** @param {() => void} redrawn */
export function stayLive(redrawn) {
  const news = byId("table-news");
  const quiet = news.textContent ?? "";
  let drawnFrom = "";
  /** @type {number | null} */
  let roundOnArrival = null;

  /** @param {import("../types.js").Room} room */
  function onRoom({ last_entry, season, totals }) {
    const source = JSON.stringify([last_entry, season, totals]);
    if (drawnFrom && source !== drawnFrom) refresh().then(redrawn);
    drawnFrom = source;
  }

  /** @param {import("../types.js").Round} round */
  function onRound({ number, over, you, seats, prompt }) {
    const playing = !over && you !== null && !seats[you].left;
    if (playing && roundOnArrival !== null && number > roundOnArrival) location.assign(table);
    roundOnArrival ??= number;
    news.closest("a")?.classList.toggle("calling", playing);
    const call = prompt ? gettext("Your turn") : gettext("You are in a round");
    setText(news, playing ? call : quiet);
  }

  const link = new Link(`/ws/rooms/${code}/`, {
    message(message) {
      if (message.type === "room") onRoom(message);
      if (message.type === "round") onRound(message);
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

async function refresh() {
  const parts = all("[data-live]");
  if (parts.length === 0) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const { id } of parts) byId(id).replaceWith(fresh.getElementById(id) ?? byId(id));
}
