import { drawApart } from "../../lib/apart.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { whatToPlay } from "./advice.js";
import { Bar } from "./bar.js";
import { Controls } from "./controls.js";
import { wording } from "./decisions.js";
import { Felt } from "./felt.js";
import { drawFinale } from "./finale.js";
import { drinkName } from "./names.js";
import { VOTES } from "./narration.js";
import { asPlayed, sentAnswer } from "./pending.js";
import { mountSeats } from "./seats.js";
import { Speech } from "./speech.js";
import { spokenWith } from "./spoken.js";

export { epilogue, scoreNote } from "./finale.js";
export { describe } from "./narration.js";
export { showdown } from "./showdown.js";
export { options, presets, terms } from "./table-rules.js";

/** @import { TrickEvent, TrickRound } from "./types.js" */
/** @typedef {import("../../types.js").Game<TrickRound, TrickEvent>} GameOfBluffs */

/** @type {{speech: Speech, nameOf: import("../../types.js").NameOf} | null} */
let mounted = null;

/** @type {GameOfBluffs["mount"]} */
export function mount(stage) {
  const speech = new Speech(stage);
  const bar = stage.controls && new Bar(stage);
  const controls = stage.controls && bar && new Controls(stage, stage.controls, speech, bar);
  const felt = new Felt(stage, speech);
  const showSeats = mountSeats(stage, bar);
  mounted = { speech, nameOf: stage.nameOf };
  return {
    show(round, newEvents, log) {
      drawApart(
        () => speech.show(round),
        // The hand first: its height decides where the seats are, for cards to fly from.
        () => controls?.show(round, log),
        () => showSeats(round),
        () => bar?.show(round),
        () => felt.show(asPlayed(round, sentAnswer(stage)), newEvents),
      );
    },
    heard: (seat, text) => speech.add(seat, text),
    refused: (text) => controls?.giveBack(text),
    connected: (repeated) => speech.sayAgain(repeated),
  };
}

/** @type {GameOfBluffs["seatNote"]} */
export function seatNote({ phase, question, seats }, seat) {
  const vote = phase === "vote" && question?.votes.find((each) => each.seat === seat);
  if (vote && vote.option in VOTES.vote) return vote.option === "yes" ? "👍" : "👎";
  const { away, positives } = seats[seat];
  if (away) return gettext("Next deal");
  return positives > 0 ? `+${positives}` : "";
}

/** @type {GameOfBluffs["turnHint"]} */
export function turnHint(round) {
  if (round.prompt?.kind === "card") return whatToPlay(round, true);
  const words = round.prompt && mounted && wording(round.prompt, round, mounted.nameOf);
  return words ? `${words.title} ${words.detail ?? ""}` : gettext("Swap the drinks");
}

/** @type {NonNullable<GameOfBluffs["costOfLeaving"]>} */
export function costOfLeaving({ seats, you }) {
  const count = seats[you ?? 0].positives;
  if (count === 0) return gettext("You score nothing for this deal.");
  return ngettext(
    "You give up your %(count)s positive, and score nothing for this deal.",
    "You give up your %(count)s positives, and score nothing for this deal.",
    count,
  );
}

/** @type {GameOfBluffs["scorePart"]} */
export function scorePart() {
  return gettext("Positives");
}

/** @type {GameOfBluffs["finale"]} */
export function finale(log, nameOf, justEnded) {
  return drawFinale(log, nameOf, (justEnded && mounted?.speech.jokes) || []);
}

/** @type {NonNullable<GameOfBluffs["loadSpoken"]>} */
export async function loadSpoken() {
  return spokenWith(drinkName);
}
