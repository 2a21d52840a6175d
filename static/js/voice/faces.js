// The green ring on whoever is talking, and the small badge on everyone else in voice.

import { icon } from "../lib/dom.js";
import { decorateAvatars } from "../room/avatar.js";
import { companyOf } from "./sofa.js";

/** @import { Call } from "./call.js" */
/** @import { CallerStatus } from "./types.js" */

const LISTEN_EVERY_MS = 25;
// It takes more to light the ring than to keep it lit, and it bridges the gaps between words.
const LIGHTS_AT = 0.02;
// Safari rounds levels to powers of ten, and reports faint noise as exactly 0.01.
const STAYS_AT = 0.012;
const HOLD_MS = 450;

/** @type {Record<CallerStatus, string>} */
const ICONS = {
  on: "mic",
  muted: "mic-off",
  listening: "headphones",
  silenced: "speaker-off",
  deafened: "headphones-off",
  sofa: "sofa",
  connecting: "dots",
  unreachable: "alert",
};

/** The statuses that would make someone look as if they can hear. */
const HEARING = ["on", "muted", "listening", "sofa"];

export class Faces {
  /** @type {Map<number, CallerStatus>} */
  #statuses = new Map();
  /** When each person who is talking was last heard. @type {Map<number, number>} */
  #heardAt = new Map();
  #listening = 0;

  /** @param {Call | null} call @param {Map<number, CallerStatus>} statuses */
  show(call, statuses) {
    this.#statuses = statuses;
    clearInterval(this.#listening);
    if (call?.place === "in") {
      this.#listening = setInterval(() => this.#listen(call), LISTEN_EVERY_MS);
    } else this.#heardAt.clear();
    this.#draw();
  }

  /** @param {Call} call */
  #listen(call) {
    if (document.hidden) return;
    const now = performance.now();
    const before = [...this.#heardAt.keys()].join();
    const levels = new Map(call.paths?.levels());
    if (call.microphone.wanted) levels.set(call.me, call.microphone.level());
    // One mic cannot tell who on its sofa is talking.
    for (const { member } of call.roster.callers.filter(({ carries }) => carries)) {
      const level = levels.get(member) ?? 0;
      for (const other of companyOf(call.roster.callers, member)) levels.set(other.member, level);
    }
    for (const [member, level] of levels) {
      const threshold = this.#heardAt.has(member) ? STAYS_AT : LIGHTS_AT;
      if (level >= threshold) this.#heardAt.set(member, now);
    }
    for (const [member, at] of this.#heardAt) {
      if (now - at > HOLD_MS || !levels.has(member)) this.#heardAt.delete(member);
    }
    if ([...this.#heardAt.keys()].join() !== before) this.#draw();
  }

  #draw() {
    decorateAvatars((face, member) => {
      const status = this.#statuses.get(member);
      face.classList.toggle("talking", this.#heardAt.has(member));
      if (face.dataset.voice === status) return;
      face.querySelector(".voice-mark")?.remove();
      delete face.dataset.voice;
      if (!status) return;
      const badge = icon(ICONS[status]);
      badge.classList.add("voice-mark");
      face.dataset.voice = status;
      face.append(badge);
    });
  }
}

/**
 * Everyone in voice, with any whose audio is outlasting their socket.
 * @param {import("./call.js").Call} call
 */
export function callerStatuses({ me, place, roster, microphone, speaker, paths }) {
  /** @type {Map<number, CallerStatus>} */
  const statuses = new Map(roster.callers.map(({ member, mic }) => [member, mic]));
  if (place === "in") statuses.set(me, microphone.state);
  for (const { caller, state } of paths?.states() ?? []) {
    const heard = speaker.hears(caller.member) ? caller.mic : "silenced";
    statuses.set(caller.member, state === "connected" ? heard : state);
  }
  for (const { member, carries, hears } of roster.callers) {
    if (!carries) statuses.set(member, "sofa");
    if (!hears && HEARING.includes(statuses.get(member) ?? "")) {
      statuses.set(member, "deafened");
    }
  }
  return statuses;
}
