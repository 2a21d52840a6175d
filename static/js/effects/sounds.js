// When the room makes a sound.

import { prefers } from "../lib/preferences.js";
import { play } from "./tunes.js";

/** @import { Session } from "../room/session.js" */

const LAST_SECONDS = 5;

/** @type {AudioContext | undefined} */
let audio;

/** @param {import("../types.js").Sound} name */
export function sound(name) {
  if (audio && prefers("sound", true)) play(audio, name);
}

/** @param {Session} session */
export function makeSounds(session) {
  // Browsers allow sound and vibration only after a tap.
  addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
  });
  for (const part of [ringForTurns, tickLastSeconds, followPlay, greetArrivals]) part(session);
}

/** @param {Session} session */
function ringForTurns(session) {
  const turn = () => session.ownClock && session.live?.prompt?.id;
  let rung = turn();
  session.watch(() => {
    if (turn() && turn() !== rung) sound("turn");
    rung = turn();
  });
}

/** @param {Session} session */
function tickLastSeconds(session) {
  let timer = 0;
  /** @param {number} seconds Tick when this many are left, or at the next second after that. */
  function schedule(seconds = LAST_SECONDS) {
    clearTimeout(timer);
    const clock = session.ownClock;
    if (!clock || session.live?.paused || session.isStaging || !session.online) return;
    const left = clock.ms_left - (performance.now() - session.roundReceivedAt);
    // A short turn does not tick from its start.
    const next = Math.min(seconds, Math.floor(Math.min(left, clock.ms_total / 2) / 1000));
    if (next < 1) return;
    const tick = () => {
      sound("tick");
      schedule(next - 1);
    };
    timer = setTimeout(tick, left - next * 1000);
  }
  session.watch(() => schedule());
  schedule();
}

/** The game's own sounds. @param {Session} session */
function followPlay(session) {
  session.watch((_, { newEvents }) => {
    for (const event of newEvents) {
      const name = session.game?.describe(event, session.nameOf).sound;
      if (name) sound(name);
    }
  });
}

/** Once for each person, however often their phone drops. @param {Session} session */
function greetArrivals(session) {
  const here = () => (session.room?.members ?? []).filter(({ online, bot }) => online && !bot);
  const seen = new Set(here().map(({ member }) => member));
  session.watch(() => {
    const before = seen.size;
    for (const { member } of here()) seen.add(member);
    if (before > 0 && seen.size > before && !session.live) sound("arrival");
  });
}
