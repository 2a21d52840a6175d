// Keeps only the offline page and what it needs. Every other page and script comes from the
// network, so none can be stale. RELEASE is defined by the script that imports this one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = `mandli-${RELEASE.version}`;

async function keepOfflinePage() {
  const cache = await caches.open(cacheName);
  await cache.addAll([RELEASE.offlinePage, ...RELEASE.files]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Cloudflare answers 530 or 502 for a dead server, and Caddy 502 or 503. @param {Response} it */
function isProxysExcuse(it) {
  return it.status >= 502 && !it.headers.has("Mandli-Error");
}

/** @param {Request} request @param {string} fallback */
async function fetchOr(request, fallback) {
  const response = await fetch(request).catch(() => null);
  if (response && !isProxysExcuse(response)) return response;
  return (await caches.match(fallback, { ignoreVary: true })) ?? response ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetchOr(request, RELEASE.offlinePage));
  } else if (RELEASE.files.includes(path)) {
    event.respondWith(fetchOr(request, path));
  }
});
