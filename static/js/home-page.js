// Shows a host who asks to come back to their rooms. The home page has no socket, so it asks.

import { all, byId } from "./lib/dom.js";

const ASK_EVERY_MS = 3000;

/** @param {ParentNode} within */
function requestsIn(within) {
  return all("[data-request]", within)
    .map(({ dataset }) => dataset.request)
    .join();
}

setInterval(async () => {
  const response = document.hidden ? null : await fetch("/requests/").catch(() => null);
  if (!response?.ok) return;
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  const place = byId("claims");
  if (requestsIn(body) === requestsIn(place)) return;
  place.replaceChildren(...body.children);
}, ASK_EVERY_MS);
