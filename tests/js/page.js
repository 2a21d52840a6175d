// The few globals of a page that the scripts' logic touches. Import this before any of them.

import { afterEach, beforeEach, mock } from "node:test";

const TEXTS = { assets: JSON.stringify({ unbundled: [] }) };

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }

  send(data) {
    this.sent.push(typeof data === "string" ? JSON.parse(data) : data);
  }

  close() {
    this.readyState = 3;
  }

  /** The server sends a message. */
  deliver(message) {
    this.readyState = FakeSocket.OPEN;
    this.onmessage?.({ data: message instanceof ArrayBuffer ? message : JSON.stringify(message) });
  }

  /** The server or the network ends the connection. */
  hangUp(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Every socket that the current test has opened, oldest first. */
export const sockets = [];
let window;
let now = 0;

function newPage() {
  window = new EventTarget();
  sockets.length = 0;
  Object.assign(globalThis, {
    WebSocket: FakeSocket,
    addEventListener: window.addEventListener.bind(window),
    reportError: mock.fn(),
    sessionStorage: new FakeStorage(),
    matchMedia: () => ({ matches: true }),
    location: { origin: "https://mandli.test", reload: mock.fn() },
    document: Object.assign(new EventTarget(), {
      hidden: false,
      // Elements are looked up but never drawn on.
      getElementById: (id) => ({ textContent: TEXTS[id] }),
      // Every game's stylesheet is on the page already.
      querySelector: () => ({}),
    }),
  });
}

export function fire(type) {
  window.dispatchEvent(new Event(type));
}

/** In small steps, so that a timer which is set by another timer also runs. */
export function timePasses(ms) {
  for (let left = ms; left > 0; left -= 10) {
    now += Math.min(10, left);
    mock.timers.tick(Math.min(10, left));
  }
}

/** Names as the room gives them to a game, and text without the marks around them. */
export const nameOf = (seat) => ["Asha", "Bilal", "Chitra", "Dev"][seat];
export const plain = (text) => text.replace(/[\u2060\u2068\u2069]/g, "").replaceAll("\u00a0", " ");

newPage();
globalThis.navigator ??= { userAgent: "" };
performance.now = () => now;
beforeEach(() => {
  newPage();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});
afterEach(() => mock.timers.reset());
