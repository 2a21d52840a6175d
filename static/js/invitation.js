/**
 * Keeps the invitation current on a page that does not come through the tunnel, such as the host's
 * own or a big screen. A tunnel that is brought back can have a new address.
 */

const EVERY_MS = 10_000;
let isGone = false;

async function refresh() {
  if (document.hidden || isGone) return;
  // While the server is away, the page's own socket says so.
  const html = await fetch(location.pathname)
    .then((response) => {
      // Asking on after the room is deleted would count as guessing codes.
      isGone = response.status === 404;
      return response.text();
    })
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const shown of document.querySelectorAll("[data-invitation]")) {
    const now = fresh.querySelector(`[data-invitation="${shown.getAttribute("data-invitation")}"]`);
    if (now && !now.isEqualNode(shown)) shown.replaceWith(now);
  }
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
