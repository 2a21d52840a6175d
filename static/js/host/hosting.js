// What only the host can do.

import { all, byId, el, isEnabled, setEnabled, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { askToUnseat } from "../member/menu.js";
import { ask } from "../member/sheets.js";
import { botLevelName } from "../room/avatar.js";
import { runAfterLesson } from "./after-lesson.js";
import { controlSetter } from "./controls.js";
import { runEnding } from "./ending.js";
import { runGameSwitch } from "./game-switch.js";
import { runLongerClocks } from "./longer-clocks.js";
import { runOptions } from "./options.js";
import { runPlanning } from "./planning.js";
import { showRemoved } from "./removed.js";
import { requestsPanel } from "./requests.js";
import { runSeating } from "./seating.js";

/** @import { Session } from "../room/session.js" */

const TURN_SECONDS = [5, 10, 15, 25, 40, 60, 90, 120];

/** @param {Session} session */
export function run(session) {
  const form = /** @type {HTMLFormElement} */ (byId("settings"));
  const setControls = controlSetter(session);

  form.addEventListener("change", ({ target }) => {
    const { name, value, checked, type } = /** @type {HTMLInputElement} */ (target);
    const chosen = type === "checkbox" ? checked : name === "turn_seconds" ? Number(value) : value;
    session.send({ type: "settings", [name]: chosen });
  });
  byId("people").addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) manage(session, session.person(Number(button.dataset.key)));
  });

  byId("add-bot").addEventListener("click", () => isEnabled(byId("add-bot")) && addBot(session));
  for (const part of [
    runGameSwitch,
    runAfterLesson,
    runOptions,
    runLongerClocks,
    runSeating,
    runPlanning,
    runEnding,
    showRequests,
    showRemoved,
  ])
    part(session);

  session.watch(({ settings, members, max_seats, full }) => {
    const { isHost, live } = session;
    form.hidden = !isHost;
    offerTurnLengths(form.turn_seconds, settings.turn_seconds);
    setControls(form, { ...settings });
    byId("watchers-speak").hidden = settings.mode !== "door";
    const hasSpace = !full && members.filter(({ bot }) => bot).length < max_seats;
    byId("add-bot").hidden = !isHost || live !== null;
    setEnabled(byId("add-bot"), hasSpace);
    setText(
      byId("add-bot"),
      hasSpace ? gettext("Add a bot") : gettext("There is no seat for another bot."),
    );
    for (const field of all("[data-between-rounds]")) field.toggleAttribute("disabled", !!live);
    for (const pause of all('[data-sends="pause"]')) {
      pause.hidden = !isHost || !live || live.paused === "host";
    }
  });
}

/**
 * During a round the requests are in the menu, so a button above the table leads there.
 * @param {Session} session
 */
function showRequests(session) {
  const draw = requestsPanel(byId("claims"), (message) => session.send(message));
  const call = el("button", { class: "quiet button", id: "claims-call", hidden: true });
  call.addEventListener("click", () => {
    /** @type {HTMLDialogElement} */ (byId("menu")).showModal();
    byId("claims").scrollIntoView({ block: "center" });
  });
  byId("play").parentElement?.before(call);
  session.watch((room) => {
    draw(room, session.round);
    const count = room.claims.length;
    call.hidden = !session.live || count === 0;
    setText(
      call,
      ngettext("%(count)s person asks to come back", "%(count)s people ask to come back", count),
    );
  });
}

/** @param {HTMLSelectElement} select @param {number} current A program may have set any length. */
function offerTurnLengths(select, current) {
  if ([...select.options].some(({ value }) => value === String(current))) return;
  const lengths = [...new Set([...TURN_SECONDS, current])].sort((a, b) => a - b);
  select.replaceChildren(
    ...lengths.map((count) =>
      el("option", { value: count }, gettext("%(count)s seconds", { count })),
    ),
  );
}

/** @param {Session} session */
function addBot(session) {
  const answers = (session.room?.bot_levels ?? []).map((level) => ({
    label: botLevelName(level),
    chosen: () => session.send({ type: "add_bot", level }),
  }));
  if (answers.length === 1) answers[0].chosen();
  else
    ask(
      gettext("Add a bot"),
      gettext("Points against bots count too. A bot gives up its seat to any person."),
      answers,
    );
}

/** @param {Session} session @param {import("../types.js").Member} person */
function manage(session, { member, name, online, bot }) {
  const handOver = () => session.send({ type: "hand_over", member });
  const remove = () => {
    if (bot && !session.live) return session.send({ type: "remove", member });
    askToUnseat(session, { type: "remove", member }, member, {
      title: gettext("Remove %(name)s?", { name }),
      detail: bot
        ? ""
        : gettext(
            "They lose their seat, and cannot come back from the same browser unless you undo this.",
          ),
      label: gettext("Remove"),
    });
  };
  const mayRemove = !session.room?.protected.includes(member);
  const removal = { label: gettext("Remove from the room"), chosen: remove };
  ask(isolate(name), mayRemove ? "" : gettext("You cannot remove this person."), [
    ...(online && !bot ? [{ label: gettext("Make host"), chosen: handOver }] : []),
    ...(mayRemove ? [removal] : []),
  ]);
}
