const AT_MOST_EVERY_MS = 10_000;

/** Reload for fresh scripts, but not in a loop. While it waits, the watchdog says so. */
export function reloadScripts() {
  const wait = (history.state?.reloadedAt ?? 0) + AT_MOST_EVERY_MS - Date.now();
  if (wait > 0) dispatchEvent(new Event("scripts-unloaded"));
  setTimeout(
    () => {
      history.replaceState({ reloadedAt: Date.now() }, "");
      location.reload();
    },
    // A very negative delay would wrap round to a long one.
    Math.max(0, Math.min(wait, AT_MOST_EVERY_MS)),
  );
}
