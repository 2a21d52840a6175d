// Waiting for the host's answer. A stranger has no socket, so the page asks.

setInterval(async () => {
  const response = await fetch("?poll").catch(() => null);
  if (!response || (response.ok && (await response.json()).waiting)) return;
  // An approved browser is sent on to the table from there.
  location.replace("?unanswered");
}, 1500);
