import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: true });

session.runWhen(
  () => true,
  () => import("./effects/sound-button.js"),
);

let isOffered = false;
session.watch(({ settings }) => {
  if (isOffered || settings.mode !== "door") return;
  isOffered = true;
  import("./voice/screen.js").then(({ offerVoice }) => offerVoice(session));
});
