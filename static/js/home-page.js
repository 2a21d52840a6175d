// Shows a host the claims in their rooms. The home page has no socket, so it asks.

import { all, byId } from "./lib/dom.js";

const ASK_EVERY_MS = 3000;

/** @param {ParentNode} within */
function claimsIn(within) {
  return all("[data-claims]", within)
    .map(({ dataset }) => dataset.claims)
    .join("");
}

setInterval(async () => {
  const response = document.hidden ? null : await fetch("/claims/").catch(() => null);
  if (!response?.ok) return;
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  const place = byId("claims");
  if (claimsIn(body) === claimsIn(place)) return;
  place.replaceChildren(...body.children);
  place.hidden = place.childElementCount === 0;
}, ASK_EVERY_MS);
