// The host's form for the next evening.

import { byId, el, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const USUAL_TIME = "20:00";
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** @param {import("../room/session.js").Session} session */
export function runPlanning(session) {
  const form = /** @type {HTMLFormElement} */ (byId("plan-form"));
  const opener = byId("change-plan");
  let isSaving = false;

  /** @param {boolean} open */
  function show(open) {
    form.hidden = !open;
    opener.hidden = open || !session.isHost;
  }

  /** The pong says that the plan was taken. After a refusal the form keeps what was typed. */
  const save = (/** @type {string | null} */ starts) => {
    const plan = { starts, time_zone: form.time_zone.value, weekly: form.weekly.checked };
    isSaving = session.send({ type: "plan", ...plan }) && session.send({ type: "ping" });
  };
  session.on("error", () => {
    isSaving = false;
  });
  session.on("pong", () => {
    if (isSaving) show(false);
    isSaving = false;
  });

  opener.addEventListener("click", () => {
    fill(form, session.room?.plan ?? null);
    show(true);
    form.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(`${form.day.value}T${form.time.value}`);
  });
  form.addEventListener("reset", () => show(false));
  byId("call-off").addEventListener("click", () => save(null));

  session.watch(({ plan }) => {
    show(session.isHost && !form.hidden);
    byId("call-off").hidden = !plan;
    byId("asks-again").hidden = !plan || [...plan.yes, ...plan.maybe, ...plan.no].length === 0;
    setText(opener, plan ? gettext("Change the time") : gettext("Plan the next evening"));
  });
}

/** @param {HTMLFormElement} form @param {import("../messages.js").PlanEntry | null} plan */
function fill(form, plan) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = plan?.time_zone ?? own;
  const zones = new Set([zone, own, ...(Intl.supportedValuesOf?.("timeZone") ?? [])]);
  form.time_zone.replaceChildren(
    ...[...zones].map((value) => el("option", { value }, value.replaceAll("_", " "))),
  );
  const nextWeek = new Date(Date.now() + WEEK_MS - new Date().getTimezoneOffset() * 60_000);
  // The plan's start is written in the wall clock of its own zone.
  form.day.value = (plan?.starts ?? nextWeek.toISOString()).slice(0, 10);
  form.time.value = plan?.starts.slice(11, 16) ?? USUAL_TIME;
  form.weekly.checked = plan?.weekly ?? false;
}
