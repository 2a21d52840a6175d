// The menu and the invitation.

import { copyLink } from "../lib/clipboard.js";
import { all, byId, plainText, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isStanding, openNight } from "../room/night.js";
import { toast } from "../room/notices.js";
import { runInvitation } from "./invitation.js";
import { runLargeText } from "./large-text.js";
import { ask, closeSheets, wireSheets } from "./sheets.js";

/** @import { Session } from "../room/session.js" */

/** @type {(() => void) | undefined} The last question of `askToUnseat`, with its warning. */
let askAgain;

/** @param {Session} session */
export function runMenu(session) {
  wireSheets();
  for (const button of all("[data-sends]")) {
    const type = /** @type {"sit" | "pause"} */ (button.dataset.sends);
    button.addEventListener("click", () => session.send({ type }));
  }
  byId("copy-link").addEventListener("click", async () => toast(await copyLink(byId("link"))));
  byId("leave").addEventListener("click", () => leave(session));

  for (const part of [runInvitation, runLargeText]) part(session);
  session.on("error", ({ code }) => code === "would_end_round" && askAgain?.());

  session.watch((room, { dealt, ended }) => {
    byId("rules-link").setAttribute("href", `/how-to-play/${room.settings.game}/`);
    const home = byId(session.live ? "menu-panels" : "lobby-scroll");
    if (byId("panels").parentElement !== home) home.append(byId("panels"));
    if (dealt || ended) closeSheets();
    const { isPlaying } = session;
    for (const button of all("[data-waits]")) button.hidden = !isPlaying;
    const stands = isStanding(room, room.you);
    const isOut = room.practice || session.me?.watching !== false || openNight(room) !== null;
    byId("leave").hidden = !isPlaying && !stands && isOut;
    const label = isPlaying ? gettext("Leave the round") : gettext("Just watch");
    setText(byId("leave"), stands ? gettext("Sit down for the night") : label);
  });
}

/**
 * Keep a link's ready message true to the room, and to the invitation, which a tunnel can change.
 * @param {Session} session @param {string} selector
 * @param {(room: import("../types.js").Room) => string} words
 */
export function whatsAppLink(session, selector, words) {
  const update = () => {
    const { value } = /** @type {HTMLInputElement} */ (byId("link"));
    const text = session.room && encodeURIComponent(`${plainText(words(session.room))} ${value}`);
    if (text) all(selector)[0].setAttribute("href", `https://wa.me/?text=${text}`);
  };
  session.watch(update);
  byId("panels").addEventListener("click", update);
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
