// A key's link carries it after the "#", which only the page can read.

import { byId } from "./lib/dom.js";

const field = /** @type {HTMLInputElement} */ (byId("key"));

function takeKeyFromLink() {
  if (!location.hash) return;
  field.value = location.hash.slice(1);
  field.form?.querySelector("button")?.focus();
}

takeKeyFromLink();
addEventListener("hashchange", takeKeyFromLink);
// Not before, so that a chat app's own browser can still hand the link to the real one.
field.form?.addEventListener("submit", () => history.replaceState(null, "", location.pathname));
