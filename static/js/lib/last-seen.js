// What a member's browser shows of a room while its server is off. Only a copy: Safari clears it
// after a week's use without a visit. It is built by listing, so it holds no card, key or chat.

/**
 * @typedef {{place: number, name: string, bot: boolean, points: number}} Row
 * @typedef {{at: string, name: string, founder: string, standings: Row[], podium: Row[],
 *   plan: {starts: string, weekly: boolean} | null}} Seen
 */

const PREFIX = "mandli.seen.";

/** @param {import("../types.js").Room} room */
export function keepLastSeen(room) {
  if (!room.you || room.practice) return;
  const { code, evening, plan } = room;
  const places = rows(evening?.standings ?? []).filter(({ bot, place }) => !bot && place <= 3);
  /** @type {Seen} */
  const seen = {
    at: new Date().toISOString(),
    name: room.settings.name,
    founder: room.members.find(({ member }) => member === room.founder)?.name ?? "",
    standings: rows(room.season_standings),
    // A laptop is often shut with the evening still open, and how it stood is then how it ended.
    podium: places.length ? places : (lastSeen()[code]?.podium ?? []),
    plan: plan && { starts: plan.starts, weekly: plan.weekly },
  };
  try {
    localStorage.setItem(PREFIX + code, JSON.stringify(seen));
  } catch {} // Storage can be blocked.
}

/** By room code. @returns {Record<string, Seen>} */
export function lastSeen() {
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(kept.map(([key, it]) => [key.slice(PREFIX.length), JSON.parse(it)]));
  } catch {
    return {};
  }
}

/** @param {string} code */
export function forgetLastSeen(code) {
  if (lastSeen()[code]) localStorage.removeItem(PREFIX + code);
}

/** @param {import("../messages.js").Standing[]} standings @returns {Row[]} */
function rows(standings) {
  return standings.map(({ place, name, bot, points }) => ({ place, name, bot: !!bot, points }));
}
