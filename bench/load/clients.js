// Thin clients that speak each server's wire protocol, so that the load takes little of the CPU.
// Anything unexpected is thrown, which ends the process and fails the run.

import { once } from "node:events";
import { SEATS } from "../rivals/bluff.js";
import { pack, unpackMultiple, WebSocket } from "../rivals/libraries.js";

/** @import { Client, Seat } from "./types.js" */

const LONGEST_TURN = 120;
const COLYSEUS = { joined: 10, data: 13 };

/** @type {Client} */
async function mandli(address, onView) {
  const host = await post(address, "/api/rooms", { name: "Seat 0" });
  const tokens = [host.token];
  for (let seat = 1; seat < SEATS; seat++) {
    const guest = await post(address, `/api/rooms/${host.code}/members`, { name: `Seat ${seat}` });
    tokens.push(guest.token);
  }
  return inTurn(async (seat) => {
    const headers = { Authorization: `Bearer ${tokens[seat]}` };
    const { socket, close } = connect(address, `/ws/rooms/${host.code}/`, headers);
    /** @type {Seat["send"]} */
    const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "round") onView(seat, message);
      else if (message.type === "room") socket.emit("seated");
      else if (message.type === "error") throw new Error(`Refused: ${data}`);
    });
    await once(socket, "seated");
    // Tables wait while others are set up, and no clock may move for them meanwhile.
    if (seat === 0) socket.send(JSON.stringify({ type: "settings", turn_seconds: LONGEST_TURN }));
    return { send, close };
  });
}

/**
 * Socket.IO's frames start with digits: 0 opens, 2 pings, 40 joins a namespace, 42 is an event.
 * @type {Client}
 */
async function boardgame(address, onView) {
  const { matchID } = await post(address, "/games/bluff/create", { numPlayers: SEATS });
  return inTurn(async (seat) => {
    const playerID = String(seat);
    const player = { playerID, playerName: `Seat ${seat}` };
    const joined = await post(address, `/games/bluff/${matchID}/join`, player);
    const credentials = joined.playerCredentials;
    const { socket, close } = connect(address, "/socket.io/?EIO=4&transport=websocket");
    const event = "42/bluff,";
    /** @param {unknown[]} words */
    const emit = (...words) => socket.send(event + JSON.stringify(words));
    let stateID = 0;
    socket.on("message", (data) => {
      const frame = String(data);
      if (frame.startsWith(event)) {
        const [name, , state] = JSON.parse(frame.slice(event.length));
        if (name === "sync") socket.emit("seated");
        if (name !== "update") return;
        stateID = state._stateID;
        onView(seat, state.G);
      } else if (frame === "2") socket.send("3");
      else if (frame.startsWith("0")) socket.send("40/bluff,");
      else if (frame.startsWith("40")) emit("sync", matchID, playerID, credentials, SEATS);
      else throw new Error(`Unexpected: ${frame}`);
    });
    await once(socket, "seated");
    return {
      close,
      send(type, fields) {
        const payload = { type, args: [fields], playerID, credentials };
        emit("update", { type: "MAKE_MOVE", payload }, stateID, matchID, playerID);
      },
    };
  });
}

/**
 * A frame is one byte for its kind, then a type and a body in MessagePack.
 * @type {Client}
 */
async function colyseus(address, onView) {
  const first = await post(address, "/matchmake/create/bluff", {});
  return inTurn(async (seat) => {
    const { processId, roomId, sessionId } =
      seat === 0 ? first : await post(address, `/matchmake/joinById/${first.roomId}`, {});
    const { socket, close } = connect(address, `/${processId}/${roomId}?sessionId=${sessionId}`);
    socket.on("message", (/** @type {Buffer} */ data) => {
      if (data[0] === COLYSEUS.joined) {
        socket.send(Buffer.of(COLYSEUS.joined));
        socket.emit("seated");
        return;
      }
      const [type, body] = data[0] === COLYSEUS.data ? unpackMultiple(data.subarray(1)) : [];
      if (type !== "round") throw new Error(`Unexpected: ${data}`);
      onView(seat, body);
    });
    await once(socket, "seated");
    return {
      close,
      send: (type, fields = {}) =>
        socket.send(Buffer.concat([Buffer.of(COLYSEUS.data), pack(type), pack(fields)])),
    };
  });
}

/** @type {Record<string, Client>} */
export const CLIENTS = { mandli, boardgame, colyseus };

/** @param {(seat: number) => Promise<Seat>} sit */
async function inTurn(sit) {
  const seats = [];
  for (let seat = 0; seat < SEATS; seat++) seats.push(await sit(seat));
  return seats;
}

/** @type {(address: string, path: string, body: object) => Promise<any>} */
async function post(address, path, body) {
  const response = await fetch(`http://${address}${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

/**
 * @param {string} address
 * @param {string} path
 * @param {Record<string, string>} [headers]
 */
function connect(address, path, headers) {
  const socket = new WebSocket(`ws://${address}${path}`, { headers, perMessageDeflate: false });
  socket.on("close", (code) => {
    throw new Error(`The server closed a socket with ${code}`);
  });
  const close = () => {
    socket.removeAllListeners("close").removeAllListeners("message").close(1000);
  };
  return { socket, close };
}
