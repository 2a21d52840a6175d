// The service worker shows this page in place of any other while the server does not answer.

import { dayAndTime, locale } from "./evening/dates.js";
import { asTyped, byId, el } from "./lib/dom.js";
import { lastSeen } from "./lib/last-seen.js";

/** @import { Row, Seen } from "./lib/last-seen.js" */

const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 10_000;
const WEEK_MS = 7 * 24 * 3600 * 1000;

// The page carries its own words, because the scripts' catalogue is not kept.
const { dataset: words } = byId("offline");

/** @param {Seen} seen */
function room({ at, name, founder, standings, podium, plan }) {
  const isRecent = Date.now() - Date.parse(at) < WEEK_MS * (6 / 7);
  /** @type {Intl.DateTimeFormatOptions} */
  const format = isRecent ? { weekday: "long" } : { day: "numeric", month: "long" };
  const next = plan && nextStart(plan);
  return el(
    "section",
    { class: "panel last-seen" },
    el("h2", {}, asTyped(name || (founder ? fill(words.founders, founder) : "Mandli"))),
    el("small", {}, fill(words.asOf, new Date(at).toLocaleDateString(locale, format))),
    next && el("p", {}, `${words.next}: `, el("b", {}, dayAndTime(next))),
    ...list(words.season, standings),
    ...list(words.podium, podium),
  );
}

/** @param {string | undefined} title @param {Row[]} rows */
function list(title = "", rows) {
  const lines = rows.map(({ place, name, bot, points }) =>
    el("li", {}, el("small", {}, bot ? "🤖" : `${place}`), asTyped(name), el("b", {}, `${points}`)),
  );
  return lines.length ? [el("h3", {}, title), el("ol", {}, ...lines)] : [];
}

/** An evening stays the next one until its day is over. @param {NonNullable<Seen["plan"]>} plan */
function nextStart({ starts, weekly }) {
  const weeksPast = Math.ceil((new Date().setHours(0, 0, 0, 0) - Date.parse(starts)) / WEEK_MS);
  if (weeksPast <= 0) return starts;
  const next = new Date(starts);
  next.setDate(next.getDate() + 7 * weeksPast);
  return weekly ? next.toISOString() : null;
}

/** @param {string | undefined} sentence @param {string} value */
function fill(sentence = "", value) {
  return sentence.replace("{}", () => value);
}

function draw() {
  const rooms = lastSeen();
  const asked = rooms[location.pathname.split("/")[2]?.toUpperCase()];
  const latestFirst = Object.values(rooms).sort((one, other) => other.at.localeCompare(one.at));
  byId("why").textContent = (navigator.onLine ? words.off : words.offline) ?? "";
  byId("rooms").replaceChildren(...(asked ? [asked] : latestFirst).map(room));
}

/** The `online` event comes before the network works, and never if the server was what was down. */
async function reloadWhenReachable() {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), ANSWER_WITHIN_MS);
  const options = /** @type {const} */ ({ cache: "no-store", signal: attempt.signal });
  const response = await fetch("/service-worker.js", options).catch(() => null);
  if (response?.ok) location.reload();
  else setTimeout(reloadWhenReachable, RETRY_MS);
}

draw();
for (const change of ["online", "offline"]) addEventListener(change, draw);
// At its own address, this page would only bring itself back.
if (location.pathname !== words.address) reloadWhenReachable();
