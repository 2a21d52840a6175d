/**
 * Keep the screen on during a round, and always on a big screen. Plain http has no wake lock.
 * @param {import("./session.js").Session} session
 */
export function keepAwake(session) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;

  function update() {
    const needed = session.room?.you === null || (session.live !== null && !session.live.paused);
    if (needed && !document.hidden) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    } else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  }

  session.watch(update);
  document.addEventListener("visibilitychange", update);
}
