import { offerReactions } from "./chat/reactions.js";
import { tellOfCallingOff } from "./evening/plan.js";
import { tellOfReadmissions } from "./host/people.js";
import { announceRequests } from "./host/requests.js";
import { undoFailedChoices } from "./host/sheet.js";
import { eachApart } from "./lib/apart.js";
import { keepLastSeen } from "./lib/last-seen.js";
import { followBrowsers } from "./member/browsers.js";
import { giveCues } from "./member/cues.js";
import { showDocks } from "./member/dock.js";
import { runInvitation } from "./member/invitation.js";
import { runLargeText } from "./member/large-text.js";
import { askAgainIfRefused } from "./member/leaving.js";
import { runLobby } from "./member/lobby.js";
import { runMenu } from "./member/menu.js";
import { wireSheets } from "./member/sheets.js";
import { openRoom } from "./room/open.js";

const session = openRoom({ asScreen: false });
const parts = [
  ...[wireSheets, runInvitation, runLobby, showDocks, runMenu, runLargeText, giveCues],
  ...[offerReactions, followBrowsers, tellOfCallingOff, tellOfReadmissions],
  ...[askAgainIfRefused, undoFailedChoices],
];
session.watch(announceRequests);
eachApart(parts, (part) => part(session));

session.on("room", keepLastSeen);

// Fetched only once the room is a Door room. The game never waits for it.
let hasVoice = false;
session.watch(({ settings }) => {
  if (hasVoice || settings.mode !== "door") return;
  hasVoice = true;
  import("./voice/index.js").then(({ runVoice }) => runVoice(session));
});
