// Every page works without this. It adds the offline page, and guards against double taps.

import "./lib/polyfills.js";
import { reloadWhenReachable } from "./lib/offline.js";
import { forgetRoomsLeft } from "./lib/room-memory.js";
import { guardTaps } from "./lib/tap-guard.js";

guardTaps();

navigator.serviceWorker?.register("/service-worker.js").catch(() => {
  // Private windows refuse, and lose only the offline page.
});

const offlinePage = document.querySelector("[data-offline-page]");
if (!offlinePage && !document.body.matches(".room")) forgetRoomsLeft();
// At its own address, the offline page would only bring itself back.
if (offlinePage && offlinePage.getAttribute("data-offline-page") !== location.pathname) {
  reloadWhenReachable();
}

const sentAt = new Map();
addEventListener("submit", (event) => {
  const form = /** @type {Element} */ (event.target);
  if (!form.matches("[data-send-once]")) return;
  if (event.timeStamp - sentAt.get(form) < 3000) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});
