// Waiting for the host's answer. A stranger has no socket, so the page asks.

import { byId } from "./lib/dom.js";

const polling = setInterval(async () => {
  const response = await fetch("?poll").catch(() => null);
  // A tunnel or a restart can fail for a moment, and the request still stands.
  if (!response || response.status >= 500) return;
  const { waiting, unheard } = response.ok ? await response.json() : { waiting: false, unheard: 0 };
  byId("unheard").hidden = !unheard;
  if (waiting) return;
  clearInterval(polling);
  // An approved browser is sent on to the table from there.
  location.replace("?unanswered");
}, 1500);
