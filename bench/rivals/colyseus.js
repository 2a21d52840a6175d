// Bluff on Colyseus. Usage: node colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { act, deal, SEATS, view } from "./bluff.js";

/** Views go out as messages, at once: synchronised state would wait for the next patch. */
class Bluff extends Room {
  /** @type {import("./bluff.js").Round | null} */
  round = null;

  onCreate() {
    this.maxClients = SEATS;
    this.patchRate = null;
    this.onMessage("start", (client) => {
      if (this.round && this.round.turn !== null) return client.send("error", "round_in_progress");
      this.round = deal((this.round?.number ?? 0) + 1);
      this.show(this.round);
    });
    this.onMessage("act", (client, answer) => {
      if (this.round && act(this.round, this.clients.indexOf(client), answer)) {
        this.show(this.round);
      } else {
        client.send("error", "refused");
      }
    });
  }

  /** @param {import("./bluff.js").Round} round */
  show(round) {
    for (const [seat, client] of this.clients.entries()) client.send("round", view(round, seat));
  }
}

// By default it drops a client after 6 silent seconds; this is Mandli's interval.
const transport = new WebSocketTransport({ pingInterval: 10_000 });
const server = new Server({ transport, greet: false });
server.define("bluff", Bluff);
await server.listen(Number(process.argv[2]), "127.0.0.1");
