// The host is asked when somebody wants to be a member again: at the table, and on other pages.

import { el, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../room/notices.js";

/** @import { ReturnRequest, Room, Round } from "../types.js" */

/**
 * Gives a function to call whenever the room or its round changes.
 * @param {HTMLElement} place
 * @param {(message: import("../types.js").ClientMessage) => unknown} send
 */
export function requestsPanel(place, send) {
  let drawn = "";
  /** @type {Set<number>} */
  const announced = new Set();

  /** @param {string} label @param {string} key @param {Parameters<typeof send>[0]} message */
  function button(label, key, message, style = "button grow") {
    const made = el("button", { class: style, "data-key": key }, label);
    made.addEventListener("click", () => send(message));
    return made;
  }

  /** @param {Room} room @param {ReturnRequest} asked @param {boolean} holdsCards */
  function request(room, asked, holdsCards) {
    const { claim, member, pin } = asked;
    const name = member === null ? asked.name : personOf(room, member)?.name;
    const text = gettext("Someone says they are %(name)s. Their number is %(pin)s.", {
      name: name ?? "?",
      pin,
    });
    if (!announced.has(claim)) toast(text);
    announced.add(claim);
    const isInUse = holdsCards && member !== room.you && personOf(room, member)?.online;
    const doubt = isInUse
      ? gettext("They are holding cards. Wait until this round is over.")
      : doubtAbout(room, asked) ||
        (holdsCards && gettext("This hands over their cards, and the table will be told."));
    /** @param {string} label @param {boolean} approve */
    const answer = (label, approve) =>
      button(label, `${claim}-${approve}`, { type: "answer_claim", claim, approve });
    const answers = [
      member !== null && !isInUse && answer(gettext("It is them"), true),
      answer(gettext("No"), false),
    ];
    return el(
      "div",
      { class: "stack" },
      el("p", {}, text),
      doubt && el("small", {}, doubt),
      !room.stand_in_host && el("div", { class: "row" }, ...answers),
    );
  }

  return (/** @type {Room} */ room, /** @type {Round | null} */ round) => {
    const playing = round?.over === false ? round.seats.filter(({ left }) => !left) : [];
    const held = room.claims.filter((each) => playing.some(({ member }) => member === each.member));
    const isStandIn = room.stand_in_host && room.you === room.host;
    const plain = room.claims.filter((each) => !doubtAbout(room, each)).map(({ claim }) => claim);
    const doubts = room.claims.map(({ member }) => personOf(room, member)?.online);
    const state = JSON.stringify([room.claims, held, plain, isStandIn, doubts]);
    if (state === drawn) return;
    drawn = state;
    const parts = [
      isStandIn && el("p", { class: "problem" }, standInLimits()),
      ...room.claims.map((each) => request(room, each, held.includes(each))),
      plain.length > 1 &&
        !isStandIn &&
        button(
          gettext("Let them all in"),
          "all",
          { type: "approve_claims", claims: plain },
          "primary button",
        ),
    ];
    place.hidden = !parts.some(Boolean);
    redraw(place, place.hidden ? [] : [el("div", { class: "panel" }, ...parts)]);
  };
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
