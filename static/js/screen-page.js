import { offerSound } from "./effects/sound-button.js";
import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: true });
offerSound();

let isOffered = false;
session.watch(({ settings }) => {
  if (isOffered || settings.mode !== "door") return;
  isOffered = true;
  import("./voice/screen.js").then(({ offerVoice }) => offerVoice(session));
});
