// A big screen can carry the mic and speaker for the member whose browser it is open in.

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { wireSheets } from "../member/sheets.js";
import { toast } from "../room/notices.js";
import { runVoice } from "./index.js";

/** @param {import("../room/session.js").Session} session */
export function offerVoice(session) {
  const offer = byId("voice-on-screen");
  let started = false;
  const paint = () => {
    offer.hidden = started || session.room?.settings.mode !== "door";
  };
  offer.addEventListener("click", async () => {
    const response = await fetch(`/api/rooms/${session.room?.code}/me`).catch(() => null);
    if (!response) return toast(gettext("No connection. Try again in a moment."));
    if (!response.ok) {
      return toast(
        gettext(
          "Voice is for members. Open the room's link in this browser, come in as yourself, then open the big screen from the menu.",
        ),
      );
    }
    const { member } = await response.json();
    if (started) return;
    started = true;
    paint();
    wireSheets();
    (await runVoice(session, member))?.tapMic();
  });
  session.watch(paint);
  paint();
}
