import { offerReactions } from "./chat/reactions.js";
import { run as offerKey } from "./evening/key-offer.js";
import { run as showPlan } from "./evening/plan.js";
import { run as runHosting } from "./host/hosting.js";
import { eachApart } from "./lib/apart.js";
import { followBrowsers } from "./member/browsers.js";
import { giveCues } from "./member/cues.js";
import { runLobby } from "./member/lobby.js";
import { runMenu } from "./member/menu.js";
import { showRulesInForce } from "./member/rules-in-force.js";
import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: false });
const parts = [
  runLobby,
  runMenu,
  showRulesInForce,
  giveCues,
  runHosting,
  showPlan,
  offerKey,
  followBrowsers,
  offerReactions,
];
eachApart(parts, (part) => part(session));

// Fetched only once the room is a Door room. The game never waits for it.
let hasVoice = false;
session.watch(({ settings }) => {
  if (hasVoice || settings.mode !== "door") return;
  hasVoice = true;
  import("./voice/index.js").then(({ runVoice }) => runVoice(session));
});
