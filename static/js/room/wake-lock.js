// Keeps the screen on during a round, and always on a big screen.

import { all } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "./notices.js";

/** A phone that is saving its battery can take a lock back as soon as it has given it. */
const AFTER_RELEASE_MS = 1000;

/** @param {import("./session.js").Session} session @param {(text: string) => void} tell */
export function keepAwake(session, tell = toast) {
  // Guarded: plain http has no wake lock, and nor has iOS before 16.4.
  const { wakeLock } = navigator;
  /** @type {WakeLockSentinel | null} */
  let held = null;
  let isAsking = false;
  let wasNeeded = false;
  let wasGranted = false;
  let mayAskForTap = navigator.vendor?.startsWith("Apple");

  const isNeeded = () =>
    !document.hidden &&
    (session.room?.you === null || Boolean(session.live && !session.live.paused));

  /** @param {boolean} sleeps */
  function showSleeps(sleeps) {
    for (const note of all("[data-sleeps]")) note.hidden = !sleeps;
  }

  async function ask() {
    if (held || isAsking || !wakeLock) return;
    isAsking = true;
    const lock = await wakeLock.request("screen").catch(() => null);
    isAsking = false;
    if (!lock) return refused();
    held = lock;
    wasGranted = true;
    showSleeps(false);
    lock.addEventListener("release", () => {
      if (held !== lock) return;
      held = null;
      setTimeout(() => isNeeded() && ask(), AFTER_RELEASE_MS);
    });
    if (!isNeeded()) release();
  }

  function refused() {
    if (!isNeeded()) return;
    if (mayAskForTap) tell(gettext("Tap the screen once to keep it on."));
    else showSleeps(true);
    mayAskForTap = false;
  }

  function release() {
    const lock = held;
    held = null;
    lock?.release();
  }

  function update() {
    const needed = isNeeded();
    if (!needed) release();
    else if (!wasNeeded) ask();
    wasNeeded = needed;
  }

  // Safari grants a first lock only after a tap, and later ones freely. So a tap in the lobby
  // takes one and lets it go, for a player who will only wait for their turn.
  function tapped() {
    mayAskForTap = false;
    if (isNeeded() || !wasGranted) ask();
  }

  showSleeps(!wakeLock);
  session.watch(update);
  document.addEventListener("visibilitychange", update);
  // iOS sends no click for a tap on something plain, such as the felt.
  for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, tapped);
}
