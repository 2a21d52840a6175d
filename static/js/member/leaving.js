// Leaving a round, a night or the table, with a warning if that would end it for everyone.

import { gettext } from "../lib/i18n.js";
import { button } from "../lib/region.js";
import { isStanding, openNight } from "../room/night.js";
import { ask, closeSheets } from "./sheets.js";

/** @import { Session } from "../room/session.js" */

/** @type {(() => void) | undefined} The last question of `askToUnseat`, with its warning. */
let askAgain;

/** @param {Session} session */
export function askAgainIfRefused(session) {
  session.on("error", ({ code }) => code === "would_end_round" && askAgain?.());
}

/** @param {import("../types.js").Room} room @param {Session} session */
export function leaveButton(room, session) {
  const stands = isStanding(room, room.you);
  const isOut = room.practice || session.me?.watching !== false || openNight(room) !== null;
  if (!session.isPlaying && !stands && isOut) return null;
  const label = session.isPlaying ? gettext("Leave the round") : gettext("Just watch");
  const about = { class: "button grow", "data-key": "leave" };
  return button(about, () => leave(session), stands ? gettext("Sit down for the night") : label);
}

/**
 * Confirm that someone is to leave, saying first if that would end the round. The server has the
 * last word on that, because another player may leave meanwhile.
 * @param {Session} session @param {{type: "leave"} | {type: "remove", member: number}} message
 * @param {number | undefined} member
 * @param {{title: string, detail: string, afterwards?: string, label: string}} words `afterwards`
 *   holds only if play goes on.
 */
export function askToUnseat(session, message, member, { title, detail, afterwards, label }) {
  const confirm = (/** @type {boolean} */ ends) => {
    const warning = endsNight(session, member)
      ? gettext("This ends the night for everyone.")
      : gettext("This ends the round for everyone, and it is scored as it stands.");
    const chosen = () => {
      session.send({ ...message, keep_round: !ends });
      if (message.type === "leave") closeSheets();
    };
    const sentences = ends ? [warning, detail] : [afterwards, detail];
    ask(title, sentences.filter(Boolean).join(" "), [{ label, danger: true, chosen }]);
  };
  const playing = session.live?.seats.filter(({ left }) => !left) ?? [];
  const isNeeded = playing.length <= (session.room?.fewest_playing ?? 0);
  askAgain = () => confirm(true);
  confirm(
    endsNight(session, member) || (isNeeded && playing.some((seat) => seat.member === member)),
  );
}

/** @param {Session} session @param {number | undefined} member */
function endsNight({ room }, member) {
  return isStanding(room, member) && room?.night?.standing.length === room?.fewest_playing;
}

/** @param {Session} session */
function costOfLeaving({ live, game, isPlaying }) {
  return (live && isPlaying && game?.costOfLeaving?.(live)) || "";
}

/** @param {Session} session */
function sitDown(session) {
  askToUnseat(session, { type: "leave" }, session.me?.member, {
    title: gettext("Sit down for the night?"),
    afterwards: gettext("You watch the rest of the night, and can still vote on an answer."),
    detail:
      `${costOfLeaving(session)} ${gettext("You can stay standing on water instead.")}`.trim(),
    label: gettext("Sit down"),
  });
}

/** @param {Session} session */
function leave(session) {
  if (isStanding(session.room, session.room?.you)) return sitDown(session);
  if (!session.isPlaying || session.room?.practice) {
    session.send({ type: "leave" });
    return closeSheets();
  }
  askToUnseat(session, { type: "leave" }, session.me?.member, {
    title: gettext("Leave the round?"),
    detail:
      `${gettext("Your cards are set aside, and you watch until you ask to be dealt in.")} ${costOfLeaving(session)}`.trim(),
    label: gettext("Leave"),
  });
}
