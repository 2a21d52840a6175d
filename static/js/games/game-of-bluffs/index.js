import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { whatToPlay } from "./advice.js";
import { mountBadges } from "./badges.js";
import { Controls } from "./controls.js";
import { wording } from "./decisions.js";
import { Felt } from "./felt.js";
import { SETS } from "./names.js";
import { sentence, VOTES } from "./narration.js";
import { Speech } from "./speech.js";

export { describe } from "./narration.js";

/** @import { TrickEvent, TrickRound } from "./types.js" */
/** @typedef {import("../../types.js").Game<TrickRound, TrickEvent>} GameOfBluffs */

/** @type {{speech: Speech, nameOf: import("../../types.js").NameOf} | null} */
let mounted = null;

/** @type {GameOfBluffs["options"]} */
export const options = {
  drinks: {
    label: gettext("Drinks"),
    detail: gettext("Alcohol-free, or the classic bar. The game is the same."),
    choices: SETS,
  },
  style: {
    label: gettext("Style"),
    detail: gettext("Truths, or only lies and jokes."),
    choices: { confessions: gettext("Confessions"), tall_tales: gettext("Tall tales") },
  },
  first_hostess: {
    label: gettext("First hostess"),
    choices: { race: gettext("A race"), lots: gettext("Drawing lots") },
  },
  losing: {
    label: gettext("Who loses"),
    detail: gettext("By size: first out for up to five players, else fewest positives."),
    choices: {
      by_size: gettext("By table size"),
      first_out: gettext("First out"),
      fewest_positives: gettext("Fewest positives"),
    },
  },
};

/** @type {GameOfBluffs["terms"]} */
export function terms(chosen) {
  const usual = { first_hostess: "race", losing: "by_size" };
  const told = Object.entries(options).flatMap(([key, { label, choices }]) => {
    const name = choices?.[String(chosen[key])];
    if (!(key in usual)) return [name];
    return Object.values(usual).includes(String(chosen[key])) ? [] : [`${label}: ${name}`];
  });
  return told.join(" · ");
}

/** @type {GameOfBluffs["mount"]} */
export function mount(stage) {
  const controls = stage.controls && new Controls(stage, stage.controls);
  const speech = new Speech();
  const felt = new Felt(stage, speech.element);
  const showBadges = mountBadges(stage);
  mounted = { speech, nameOf: stage.nameOf };
  return {
    show(round, newEvents) {
      // The hand first: its height decides where the seats are, for cards to fly from.
      controls?.show(round);
      showBadges(round);
      speech.show(round.phase);
      felt.show(round, newEvents);
    },
    heard(seat, text) {
      speech.add(stage.nameOf(seat), text);
      controls?.heard(seat);
    },
  };
}

/** @type {GameOfBluffs["seatNote"]} */
export function seatNote({ phase, question }, seat) {
  const vote = phase === "vote" && question?.votes.find((each) => each.seat === seat);
  return vote && vote.option in VOTES.vote ? (vote.option === "yes" ? "👍" : "👎") : "";
}

/** @type {GameOfBluffs["turnHint"]} */
export function turnHint(round) {
  if (round.prompt?.kind === "card") return whatToPlay(round);
  const words = round.prompt && mounted && wording(round.prompt, round, mounted.nameOf);
  return words ? `${words.title} ${words.detail ?? ""}` : gettext("Swap the drinks");
}

/** @type {GameOfBluffs["scorePart"]} */
export function scorePart() {
  return gettext("Positives");
}

/** @type {GameOfBluffs["finale"]} */
export function finale(log, nameOf, justEnded) {
  const told = log.filter(({ kind }) => ["negatives", "loser", "verdict"].includes(kind));
  const lines = told.map((event) => el("p", { "data-kind": event.kind }, sentence(event, nameOf)));
  const joke = justEnded && mounted?.speech.joke;
  if (lines.length === 0) lines.push(el("p", {}, gettext("Too few were left standing to go on.")));
  return el(
    "div",
    { class: "gob-finale" },
    ...lines,
    joke && el("div", { class: "gob-speech" }, joke),
  );
}
