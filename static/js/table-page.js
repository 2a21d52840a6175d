import { eachApart } from "./lib/apart.js";
import { loadWords } from "./lib/i18n.js";
import { giveCues } from "./member/cues.js";
import { runLobby } from "./member/lobby.js";
import { runMenu } from "./member/menu.js";
import { showRulesInForce } from "./member/rules-in-force.js";
import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: false });
eachApart([runLobby, runMenu, showRulesInForce, giveCues], (part) => part(session));

session.runWhen(
  () => session.isHost,
  () => import("./host/hosting.js"),
  "js/host/hosting.js",
);
session.runWhen(
  ({ plan, called_off }) => plan || called_off || session.isHost,
  () => import("./evening/plan.js"),
  "js/evening/plan.js",
);
session.runWhen(
  () => session.round?.over,
  () => import("./evening/key-offer.js"),
  "js/evening/key-offer.js",
);

// Fetched only once the room is a Door room. The game never waits for it.
let hasVoice = false;
session.watch(async ({ settings }) => {
  if (hasVoice || settings.mode !== "door") return;
  hasVoice = true;
  await loadWords("js/voice/index.js");
  import("./voice/index.js").then(({ runVoice }) => runVoice(session));
});
