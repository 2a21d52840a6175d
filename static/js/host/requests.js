// The host is asked when somebody wants to be a member again: at the table, and on other pages.

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { button, draw } from "../lib/region.js";
import { toast } from "../room/notices.js";

/** @import { ReturnRequest, Room, Round } from "../types.js" */
/** @typedef {(message: import("../types.js").ClientMessage) => unknown} Send */

/** @type {Set<number>} */
const announced = new Set();

/**
 * For a page with no session. Gives a function to call whenever the room or its round changes.
 * @param {HTMLElement} place @param {Send} send
 */
export function requestsPanel(place, send) {
  return (/** @type {Room} */ room, /** @type {Round | null} */ round) => {
    const parts = contents(room, round, send);
    place.hidden = parts.length === 0;
    draw(place, parts.length > 0 && el("div", { class: "panel requests" }, ...parts));
    announceRequests(room);
  };
}

/** @param {Room} room @param {Round | null} round @param {Send} send */
export function requests(room, round, send) {
  const parts = contents(room, round, send);
  return parts.length > 0 && el("div", { class: "panel requests", id: "claims" }, ...parts);
}

/** @param {Room} room */
export function announceRequests(room) {
  for (const asked of room.claims) {
    if (!announced.has(asked.claim)) toast(whoAsks(room, asked));
    announced.add(asked.claim);
  }
}

/** @param {Room} room @param {Round | null} round @param {Send} send */
function contents(room, round, send) {
  const playing = round?.over === false ? round.seats.filter(({ left }) => !left) : [];
  const holdsCards = (/** @type {ReturnRequest} */ asked) =>
    playing.some(({ member }) => member === asked.member);
  const isStandIn = room.stand_in_host && room.you === room.host;
  const claims = room.claims.filter((each) => !doubtAbout(room, each)).map(({ claim }) => claim);
  const about = { class: "primary button", "data-key": claims.join() };
  const approve = () => send({ type: "approve_claims", claims });
  return [
    isStandIn && el("p", { class: "problem" }, standInLimits()),
    ...room.claims.map((each) => request(room, each, holdsCards(each), send)),
    claims.length > 1 && !isStandIn && button(about, approve, gettext("Let them all in")),
  ].filter(Boolean);
}

/** @param {Room} room @param {ReturnRequest} asked @param {boolean} holdsCards @param {Send} send */
function request(room, asked, holdsCards, send) {
  const { claim, member } = asked;
  const isInUse = holdsCards && member !== room.you && personOf(room, member)?.online;
  const doubt = isInUse
    ? gettext("They are holding cards. Wait until this round is over.")
    : doubtAbout(room, asked) ||
      (holdsCards && gettext("This hands over their cards, and the table will be told."));
  /** @param {string} label @param {boolean} approve */
  const answer = (label, approve) => {
    const about = { class: "button grow", "data-key": `${claim}-${approve}` };
    return button(about, () => send({ type: "answer_claim", claim, approve }), label);
  };
  const answers = [
    member !== null && !isInUse && answer(gettext("It is them"), true),
    answer(gettext("No"), false),
  ];
  return el(
    "div",
    { class: "stack", "data-key": claim },
    el("p", {}, whoAsks(room, asked)),
    doubt && el("small", {}, doubt),
    !room.stand_in_host && el("div", { class: "row" }, ...answers),
  );
}

/** @param {Room} room @param {ReturnRequest} asked */
function whoAsks(room, { member, name, pin }) {
  return gettext("Someone says they are %(name)s. Their number is %(pin)s.", {
    name: member === null ? name : (personOf(room, member)?.name ?? "?"),
    pin,
  });
}

/** Why a request has to be answered by itself, if it has to. @param {Room} room @param {ReturnRequest} asked */
function doubtAbout(room, { member }) {
  if (member === null) return gettext("Nobody here has that name.");
  if (room.claims.filter((each) => each.member === member).length > 1) {
    return gettext("More than one browser is asking for this name. Check the number.");
  }
  return personOf(room, member)?.online ? gettext("That name is connected now.") : "";
}

/** @param {Room} room @param {number | null} member */
function personOf({ members }, member) {
  return members.find((each) => each.member === member);
}

function standInLimits() {
  return gettext(
    "You are standing in as host. You can run the table, but only someone who has played here can let people back in, remove players, merge names or end a season. Tap their name in the room to make them host.",
  );
}
