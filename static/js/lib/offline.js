const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 10_000;

/**
 * Reload once the server answers. The `online` event is not enough: it comes before the network
 * works, and never if it was the router or the server that was down.
 */
export async function reloadWhenReachable() {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), ANSWER_WITHIN_MS);
  const options = /** @type {const} */ ({ cache: "no-store", signal: attempt.signal });
  const response = await fetch("/service-worker.js", options).catch(() => null);
  // A tunnel answers with an error page of its own while the server is down.
  if (response?.ok) location.reload();
  else setTimeout(reloadWhenReachable, RETRY_MS);
}
