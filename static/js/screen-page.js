import { loadWords } from "./lib/i18n.js";
import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: true });

session.runWhen(
  () => true,
  () => import("./effects/sound-button.js"),
  "js/effects/sound-button.js",
);

let isOffered = false;
session.watch(async ({ settings }) => {
  if (isOffered || settings.mode !== "door") return;
  isOffered = true;
  await loadWords("js/voice/screen.js");
  import("./voice/screen.js").then(({ offerVoice }) => offerVoice(session));
});
