import { offerSound } from "./effects/sound-button.js";
import { region } from "./lib/region.js";
import { openRoom } from "./room/open.js";
import { showPeople } from "./room/people.js";
import { terms } from "./room/terms.js";

const session = openRoom({ asScreen: true });
offerSound();
showPeople(session);
region(session, "terms", (room) => terms(room, session));

let isOffered = false;
session.watch(({ settings }) => {
  if (isOffered || settings.mode !== "door") return;
  isOffered = true;
  import("./voice/screen.js").then(({ offerVoice }) => offerVoice(session));
});
