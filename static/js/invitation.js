/**
 * Keeps the invitation current on a page that does not come through the tunnel, such as the host's
 * own or a big screen. A tunnel that is brought back can have a new address.
 */

const EVERY_MS = 10_000;
let isGone = false;
/** Each part as the server last sent it, before the page gave it a language. */
const sent = new Map();

async function refresh() {
  if (document.hidden || isGone) return;
  // While the server is away, the page's own socket says so.
  const html = await fetch(location.pathname + location.search)
    .then((response) => {
      // Asking on after the room is deleted would count as guessing codes.
      isGone = response.status === 404;
      return response.text();
    })
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const shown of document.querySelectorAll("[data-invitation]")) {
    const name = shown.getAttribute("data-invitation");
    const now = fresh.querySelector(`[data-invitation="${name}"]`);
    if (!now || now.outerHTML === (sent.get(name) ?? shown.outerHTML)) continue;
    sent.set(name, now.outerHTML);
    shown.replaceWith(now);
  }
  dispatchEvent(new Event("invitation"));
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
