// Stepping through an ended round, drawn by the same renderer that drew it for a watcher.

import { byId, setEnabled, setText } from "./lib/dom.js";
import { gettext } from "./lib/i18n.js";
import { loadGame } from "./room/games.js";
import { outcome } from "./room/outcome.js";
import { Seats } from "./room/seats.js";

/** @import { LogEvent, Person, Round } from "./types.js" */
/** @typedef {Round & {log_length: number}} Frame */

/** @type {{frames: Frame[], events: LogEvent[], people: Person[], winners: number[], closed: boolean}} */
const { frames, events, people, winners, closed } = JSON.parse(byId("replay").textContent ?? "");
const AT_REST = { over: false, paused: null, clocks: [], prompt: null, prompts: [], points: null };

/** @type {Frame[]} Each stored frame holds only what changed. */
const rounds = [];
for (const frame of frames) rounds.push({ ...AT_REST, ...rounds.at(-1), ...frame, events: [] });

const game = await loadGame(rounds[0].game);
const slider = /** @type {HTMLInputElement} */ (byId("step"));
/** @param {number} seat */
const nameOf = (seat) => people[seat].name;
const seats = new Seats(byId("seats"), {
  game,
  isStaging: false,
  live: null,
  room: null,
  roundReceivedAt: 0,
  seated: (seat) => ({ ...people[seat], online: true, watching: false }),
});
seats.arrange(rounds[0]);
const view = game.mount({
  centre: byId("centre"),
  caption: byId("caption"),
  controls: null,
  seatElement: (seat) => seats.element(seat),
  nameOf,
  canAct: () => false,
  act() {},
  pending: () => null,
  remember() {},
  recall() {},
  say: () => false,
  hints: () => false,
  age: () => 0,
});

/** @param {number} step @param {boolean} animated */
function show(step, animated) {
  const round = rounds[step];
  if (!round) return;
  const log = events.slice(0, round.log_length);
  const latest = log.slice(rounds[step - 1]?.log_length ?? 0);
  seats.show(round);
  view.show(round, animated ? latest : [], log);
  const told = latest.map((event) => game.describe(event, nameOf, log).text).join(" ");
  const story = told || gettext("The round begins.");
  const ending = step === rounds.length - 1 ? ` ${outcome(closed, winners.map(nameOf))}` : "";
  setText(byId("narration"), story + ending);
  slider.value = String(step);
  setEnabled(byId("previous"), step > 0);
  setEnabled(byId("next"), step < rounds.length - 1);
}

slider.max = String(rounds.length - 1);
slider.addEventListener("input", () => show(slider.valueAsNumber, false));
byId("previous").addEventListener("click", () => show(slider.valueAsNumber - 1, false));
byId("next").addEventListener("click", () => show(slider.valueAsNumber + 1, true));
show(0, false);
