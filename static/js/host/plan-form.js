// The host's form for the next evening.

import { locale } from "../evening/dates.js";
import { byId, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { button, draw, redrawRegions, region } from "../lib/region.js";
import { ask, closeSheets, openSheet } from "../member/sheets.js";
import { findZones, nowIn, zoneName } from "./zones.js";

const USUAL_TIME = "20:00";
const DAYS_OFFERED = 9;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives the function that opens it. @param {import("../room/session.js").Session} session */
export function planForm(session) {
  const form = /** @type {HTMLFormElement} */ (byId("plan-form"));
  let zone = "";
  let isSaving = false;

  /** @param {string} chosen */
  function setZone(chosen) {
    zone = chosen;
    form.place.value = zoneName(zone, locale);
    form.place.setCustomValidity("");
    byId("zones").replaceChildren();
    offerDays(form, zone);
  }

  /** The pong says that the plan was taken. After a refusal the form keeps what was typed. */
  const save = (/** @type {string | null} */ starts) => {
    const plan = { starts, time_zone: zone, weekly: form.weekly.checked };
    isSaving = session.send({ type: "plan", ...plan }) && session.send({ type: "ping" });
  };
  session.on("error", () => {
    isSaving = false;
  });
  session.on("pong", () => {
    if (isSaving) closeSheets();
    isSaving = false;
  });

  searchZones(form, setZone, () => zone);
  form.day.addEventListener("input", () => offerDays(form, zone));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(`${form.day.value}T${form.time.value}`);
  });

  function callOff() {
    const detail = session.room?.plan?.weekly
      ? gettext("This ends the weekly plan. To skip one week, change the day instead.")
      : gettext("Everyone sees that it is off, and the answers are cleared.");
    const answer = { label: gettext("Yes, call it off"), danger: true, chosen: () => save(null) };
    ask(gettext("Call off the next evening?"), detail, [answer]);
  }

  region(session, "plan-actions", ({ plan }) => {
    const hasAnswers = plan && [...plan.yes, ...plan.maybe, ...plan.no].length > 0;
    return [
      hasAnswers &&
        el("small", {}, gettext("A new time clears the answers, and asks everyone again.")),
      el("button", { class: "primary button" }, gettext("Save")),
      plan && button({ class: "quiet button", id: "call-off" }, callOff, gettext("Call it off")),
    ];
  });
  redrawRegions();

  return () => {
    const plan = session.room?.plan;
    const shown = plan?.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
    const today = nowIn(shown).slice(0, 10);
    // The plan's start is written in the wall clock of its own zone.
    const day = plan?.starts.slice(0, 10) ?? daysAfter(today, 7);
    form.day.value = [day, today].sort()[1];
    form.time.value = plan?.starts.slice(11, 16) ?? USUAL_TIME;
    form.weekly.checked = plan?.weekly ?? false;
    setZone(shown);
    openSheet("plan-sheet");
  };
}

/** @param {string} day @param {number} count */
function daysAfter(day, count) {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** @param {HTMLFormElement} form @param {string} zone */
function offerDays(form, zone) {
  const [today, now] = nowIn(zone).split("T");
  form.day.min = today;
  form.day.max = daysAfter(today, 365);
  form.time.min = form.day.value === today ? now : "";
  const near = [gettext("Today"), gettext("Tomorrow")];
  const names = new Intl.DateTimeFormat(locale, {
    weekday: "short",
    day: "numeric",
    timeZone: "UTC",
  });
  const buttons = Array.from({ length: DAYS_OFFERED }, (_, ahead) => {
    const day = daysAfter(today, ahead);
    const isChosen = day === form.day.value;
    const choose = () => {
      form.day.value = day;
      offerDays(form, zone);
    };
    const style = isChosen ? "primary button" : "button";
    const about = { class: style, "data-key": day, "aria-pressed": `${isChosen}` };
    return button(about, choose, near[ahead] ?? names.format(Date.parse(day)));
  });
  draw(byId("days"), buttons);
}

/** @param {HTMLFormElement} form @param {(zone: string) => void} choose @param {() => string} chosen */
function searchZones(form, choose, chosen) {
  const field = form.place;
  /** @type {Promise<import("./zones.js").Place[]> | null} */
  let listed = null;
  field.placeholder = gettext("Country or city");
  field.addEventListener("focus", () => field.select());
  field.addEventListener("blur", () => field.value.trim() || choose(chosen()));
  field.addEventListener("input", async () => {
    // What is typed is only a search, and must not be saved as if it were the zone.
    field.setCustomValidity(gettext("Pick a time zone from the list."));
    listed ??= fetch(form.dataset.zones ?? "").then((response) => response.json());
    const places = await listed.catch(() => null);
    if (!places) listed = null;
    const buttons = findZones(places ?? [], field.value, locale).map(({ zone, label }) =>
      button({ "data-key": zone }, () => choose(zone), label),
    );
    const none = places
      ? gettext("Nothing found. Try the country’s name.")
      : gettext("No connection. Try again in a moment.");
    const isEmptyHanded = buttons.length === 0 && field.value.trim();
    byId("zones").replaceChildren(...(isEmptyHanded ? [el("small", {}, none)] : buttons));
  });
}
