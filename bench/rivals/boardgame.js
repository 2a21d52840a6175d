// Bluff on boardgame.io, with its in-memory store. Usage: node boardgame.js PORT

import { createRequire } from "node:module";
import { act, deal, view } from "./bluff.js";

// Its entry points are folders, which `import` cannot load.
const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");

/** @typedef {{ G: { round: import("./bluff.js").Round | null }, playerID: string | null }} Context */

const bluff = {
  name: "bluff",
  disableUndo: true,
  setup: () => ({ round: null }),
  // The rules keep the turn, and a match holds many rounds. Both spare the framework work.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    start: {
      client: false,
      /** @param {Context} context */
      move({ G }) {
        if (G.round && G.round.turn !== null) return INVALID_MOVE;
        G.round = deal((G.round?.number ?? 0) + 1);
      },
    },
    act: {
      client: false,
      redact: true,
      /** @type {(context: Context, answer: Parameters<typeof act>[2]) => unknown} */
      move: ({ G, playerID }, answer) =>
        G.round && act(G.round, Number(playerID), answer) ? undefined : INVALID_MOVE,
    },
  },
  /** @param {Context} context */
  playerView: ({ G, playerID }) => G.round && playerID && view(G.round, Number(playerID)),
};

// @ts-expect-error: its types ask for every option.
const transport = new SocketIO({ socketOpts: { transports: ["websocket"] } });
await Server({ games: [bluff], origins: false, transport }).run({
  // @ts-expect-error: this goes to `listen` as it is, which is the only way to name a host.
  port: { host: "127.0.0.1", port: Number(process.argv[2]) },
});
