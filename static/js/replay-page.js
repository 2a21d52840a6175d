// An ended round played again, drawn and staged as it was for a watcher.

import { byId, setEnabled, setText } from "./lib/dom.js";
import { gettext } from "./lib/i18n.js";
import { moving } from "./lib/motion.js";
import { Playback } from "./records/playback.js";
import { loadGame } from "./room/games.js";
import { outcome } from "./room/outcome.js";
import { Seats } from "./room/seats.js";
import { stageShowdown } from "./room/showdown.js";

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

/** The events that a step adds. @param {number} step */
const newsAt = (step) => events.slice(rounds[step - 1]?.log_length ?? 0, rounds[step].log_length);

/** @param {number} step */
function showdownAt(step) {
  const [first] = step > 0 ? newsAt(step) : [];
  return first ? game.showdown(first, nameOf, rounds[step - 1]) : null;
}

/** @param {number} step @param {boolean} animated */
function draw(step, animated) {
  const log = events.slice(0, rounds[step].log_length);
  seats.show(rounds[step]);
  view.show(rounds[step], animated ? newsAt(step) : [], log);
  const told = newsAt(step).map((event) => game.describe(event, nameOf, log).text);
  const story = told.join(" ").trim() || (step === 0 ? gettext("The round begins.") : "");
  const ending = step === last ? ` ${outcome(closed, winners.map(nameOf))}` : "";
  setText(byId("narration"), story + ending);
}

/** @param {number} step */
function stage(step) {
  const showdown = showdownAt(step);
  if (!showdown) return null;
  draw(step - 1, false);
  setText(byId("narration"), "");
  return stageShowdown(showdown, byId("table"), (seat) => seats.element(seat));
}

const last = rounds.length - 1;
const showdowns = [...rounds.keys()].filter(showdownAt);
const player = new Playback({ last, draw, stage, changed: showControls });

/** Where each button leads from the present step. @type {Record<string, () => number | undefined>} */
const JUMPS = {
  previous: () => (player.step > 0 ? player.step - 1 : undefined),
  next: () => (player.step < last ? player.step + 1 : undefined),
  "previous-showdown": () => showdowns.findLast((step) => step < player.step),
  "next-showdown": () => showdowns.find((step) => step > player.step),
};

function showControls() {
  slider.value = String(player.step);
  for (const [id, target] of Object.entries(JUMPS)) setEnabled(byId(id), target() !== undefined);
  setText(byId("play"), player.isPlaying ? gettext("Pause") : gettext("Watch"));
}

for (const [id, target] of Object.entries(JUMPS)) {
  byId(id).addEventListener("click", () => {
    const step = target();
    if (step !== undefined) player.go(step, { animated: id !== "previous" });
  });
}
byId("play").addEventListener("click", () => player.toggle());
slider.max = String(last);
slider.addEventListener("input", () => player.go(slider.valueAsNumber));

// A moment's link names its move. Coming back from voiding the round, nothing should start.
const opening = rounds.findIndex(({ seq }) => location.hash === `#move-${seq}`);
if (opening < 0) player.go(0, { playing: moving() && !location.hash });
else player.go(opening, { animated: true, playing: moving() && !showdowns.includes(opening) });
