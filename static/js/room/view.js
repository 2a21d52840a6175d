// What the screen is for just now. Every region between rounds asks this.

import { moving } from "../lib/motion.js";

/** @import { Session } from "./session.js" */

const EVENING_GAP_MS = 4 * 60 * 60 * 1000;
const LAST_RESULT_MS = 4000;

/** @param {Session} session @returns {"play" | "podium" | "result" | "invitation" | "gathering"} */
export function viewOf(session) {
  const { room, live } = session;
  if (live) return "play";
  if (msUntilPodium(session) === 0) return "podium";
  if (recentResult(session)) return "result";
  const isAlone = room?.members.length === 1 && room.you !== null && !room.practice;
  return isAlone ? "invitation" : "gathering";
}

/** Whether the room's latest evening is this one. @param {Session} session */
export function isTonight(session) {
  return Boolean(session.room?.evening?.tonight);
}

/** The round just played. Last week's is not shown. @param {Session} session */
export function recentResult(session) {
  return session.round?.over && msSinceEnd(session) < EVENING_GAP_MS ? session.round : null;
}

/** A round that has only just ended keeps the screen for its own result first. @param {Session} session */
export function msUntilPodium(session) {
  if (session.live || !isTonight(session) || !session.room?.evening?.podium) return Infinity;
  const isHeldBack = moving() && session.round;
  return isHeldBack ? Math.max(0, LAST_RESULT_MS - msSinceEnd(session)) : 0;
}

/** @param {Session} session */
function msSinceEnd({ round, roundReceivedAt }) {
  return (round?.ms_since_end ?? 0) + performance.now() - roundReceivedAt;
}

/** @param {Session} session @param {string} path Such as `leaderboard/`. */
export function roomPage({ room }, path) {
  return `/r/${room?.code}/${path}`;
}
