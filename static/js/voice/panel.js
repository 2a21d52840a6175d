// Voice's buttons in the bar, and its sheet.

import { all, byId, el, icon, redraw, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { avatar, nameLabel } from "../room/avatar.js";
import { companyOf } from "./sofa.js";
import { advice, callStatus, cannotReach, sofaStatus, statusName } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Call } from "./call.js" */
/** @import { CallerStatus } from "./types.js" */

export const sheet = /** @type {HTMLDialogElement} */ (byId("voice"));

/** @param {Session} session @param {Call} call @param {Map<number, CallerStatus>} statuses */
export function drawPanel(session, call, statuses) {
  const { wanted, state } = call.microphone;
  for (const button of all("[data-taps=mic]")) {
    press(button, wanted, wanted ? "mic" : "mic-off");
    button.classList.toggle("opening", wanted && state !== "on");
    button.classList.toggle(
      "beckons",
      (call.place === "out" && statuses.size > 0) || call.sofa.isOnOffer,
    );
  }
  for (const button of all("[data-taps=speaker]")) {
    press(button, call.isAudible, call.isAudible ? "speaker" : "speaker-off");
    button.classList.toggle("beckons", call.place === "in" && call.speaker.blocked);
  }

  const { limit } = call.roster;
  const lost = [...statuses].filter(([, status]) => status === "unreachable");
  const problems = lost.map(([member]) => session.person(member).name).join(", ");
  const trouble = call.problem ? advice(call.problem, limit) : problems && cannotReach(problems);
  setText(byId("voice-problem"), trouble);
  setText(byId("voice-status"), callStatus(call));
  const count = gettext("In voice: %(count)s of %(most)s", { count: statuses.size, most: limit });
  setText(byId("voice-count"), limit ? count : gettext("Connecting…"));
  byId("voice-leave").hidden = call.place !== "in";
  const rows = [...statuses].map(([member, status]) => row(session, call, member, status));
  redraw(byId("voice-people"), rows);
  byId("voice-by-server").hidden = ![...statuses.keys()].some((member) =>
    call.usesServerFor(member),
  );
  drawSofa(session, call);
  drawGallery(session, statuses);
}

/** @param {Session} session @param {Call} call */
function drawSofa(session, call) {
  const { carries, company } = call.sofa;
  byId("voice-sofa").hidden = call.place !== "in" || (carries && company.length === 0);
  byId("voice-carry").hidden = carries;
  const nameOf = (/** @type {number} */ member) => session.person(member).name;
  setText(byId("voice-sofa-status"), sofaStatus(call, nameOf));
}

/** @param {HTMLElement} button @param {boolean} pressed @param {string} symbol */
function press(button, pressed, symbol) {
  button.setAttribute("aria-pressed", String(pressed));
  const drawing = button.querySelector("use");
  if (drawing?.getAttribute("href") !== `#i-${symbol}`)
    drawing?.setAttribute("href", `#i-${symbol}`);
}

/** @param {Session} session @param {Call} call @param {number} member @param {CallerStatus} status */
function row(session, call, member, status) {
  const person = session.person(member);
  const isMe = member === call.me;
  const { callers } = call.roster;
  const caller = callers.find((each) => each.member === member);
  const names = companyOf(callers, member)
    .map((each) => session.person(each.member).name)
    .join(", ");
  const facts = [
    isMe && gettext("You"),
    status === "deafened" && caller && caller.mic !== "listening" && statusName(caller.mic),
    !(names && status === "sofa") && statusName(status),
    caller?.screen && gettext("On the big screen"),
    names && gettext("On a sofa with %(names)s", { names }),
    call.usesServerFor(member) && gettext("Through the server"),
  ]
    .filter(Boolean)
    .join(" · ");
  const toggle = el("input", {
    type: "checkbox",
    role: "switch",
    checked: call.speaker.hears(member),
    "data-key": member,
    "aria-label": gettext("Hear %(name)s", { name: person.name }),
  });
  toggle.addEventListener("change", () => call.speaker.hear(member, toggle.checked));
  const words = el("span", { class: "grow" }, nameLabel(person.name), el("small", {}, facts));
  const sofa = caller?.sofa;
  const isBeside = isMe || (call.place !== "out" && sofa === call.sofa.name);
  const sit = !isBeside && sofa && sofaButton(person, () => call.sitOn(sofa));
  return el(
    "li",
    { class: "setting" },
    avatar(person),
    words,
    sit,
    !isBeside &&
      caller?.carries !== false &&
      el("label", { class: "hear" }, toggle, gettext("Hear")),
  );
}

/** @param {import("../types.js").Person} person @param {() => void} tapped */
function sofaButton({ member, name }, tapped) {
  const label = gettext("Same sofa as %(name)s", { name });
  const attributes = { class: "labelled tool", "data-key": `sofa-${member}`, "aria-label": label };
  const button = el("button", attributes, icon("sofa"), gettext("Same sofa"));
  button.addEventListener("click", tapped);
  return button;
}

/**
 * Watchers have no seat for their ring to show on, so they have a row under the bar.
 * @param {Session} session @param {Map<number, CallerStatus>} statuses
 */
function drawGallery(session, statuses) {
  const seats = session.live?.seats;
  const unseated = [...statuses.keys()].filter((id) => seats?.every(({ member }) => member !== id));
  const people = unseated.map((member) => session.person(member));
  byId("voice-gallery").replaceChildren(
    ...people.map((person) => el("span", {}, avatar(person), nameLabel(person.name))),
  );
}
