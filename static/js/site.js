// Every page works without this. It adds the offline page, and guards against double taps.

import "./lib/polyfills.js";
import { forgetRoomsLeft } from "./lib/room-memory.js";
import { guardTaps } from "./lib/tap-guard.js";

guardTaps();

navigator.serviceWorker?.register("/service-worker.js").catch(() => {
  // Private windows refuse, and lose only the offline page.
});

if (!document.querySelector("#offline, body.room")) forgetRoomsLeft();

const sentAt = new Map();
addEventListener("submit", (event) => {
  const form = /** @type {Element} */ (event.target);
  if (!form.matches("[data-send-once]")) return;
  if (event.timeStamp - sentAt.get(form) < 3000) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});
