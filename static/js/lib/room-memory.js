// What a tab keeps for a member of a room, such as chat. It goes when they are no longer one.

import { forgetLastSeen, lastSeen } from "./last-seen.js";
import { tabMemory } from "./tab-memory.js";

const KEY = /^mandli\.room\.(\w+)\./;
const SHUT_OUT = [401, 403, 404];

/**
 * A big screen, which is no member, keeps nothing.
 * @param {{code: string, you: number | null} | null} room @param {string} name
 * @param {number} [round] Of a value that is only for that round.
 * @returns {import("../types.js").Memory}
 */
export function roomMemory(room, name, round) {
  if (!room?.you) return { remember() {}, recall() {} };
  const memory = tabMemory(`room.${room.code}.${name}`, () => `${room.you}/${round}`);
  // What was kept for somebody else, or for another round, is of no more use.
  if (memory.recall() === undefined) memory.remember(undefined);
  return memory;
}

/** Being removed, signed out or erased leads to a page that is not the room's, which calls this. */
export async function forgetRoomsLeft() {
  const inThisTab = keys().flatMap((key) => KEY.exec(key)?.[1] ?? []);
  for (const code of new Set([...inThisTab, ...Object.keys(lastSeen())])) {
    const response = await fetch(`/api/rooms/${code}/me`).catch(() => null);
    if (!response || !SHUT_OUT.includes(response.status)) continue;
    forgetLastSeen(code);
    for (const key of keys()) if (KEY.exec(key)?.[1] === code) sessionStorage.removeItem(key);
  }
}

function keys() {
  try {
    return Object.keys(sessionStorage);
  } catch {
    return [];
  }
}
