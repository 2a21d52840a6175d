// A WebSocket that comes back by itself. A sleeping phone's socket dies without closing, so
// silence is probed with a ping.

const PROBE_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const LONGEST_WAIT_MS = 3000;

/**
 * @template Received
 * @typedef {object} Listener
 * @property {(message: Received) => void} message
 * @property {(data: ArrayBuffer) => void} [binary]
 * @property {(up: boolean) => void} state
 * @property {() => void} [refused] The socket never opened, or the server sent it away.
 */

/**
 * @template Received
 * @template Sent
 */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #closed = new AbortController();
  #url;
  #listener;

  /** @param {string} path @param {Listener<Received>} listener */
  constructor(path, listener) {
    this.#url = `${location.origin.replace("http", "ws")}${path}`;
    this.#listener = listener;
    const { signal } = this.#closed;
    const wake = () => document.hidden || this.#probe();
    addEventListener("offline", () => this.#drop(), { signal });
    addEventListener("online", () => this.#probe(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    const probing = setInterval(() => this.#probe(), PROBE_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(probing));
    this.#open();
  }

  /**
   * Nothing is queued for later: by then it could mean something else.
   * @param {Sent | {type: "ping"} | ArrayBuffer} message Sent as JSON, unless it is an `ArrayBuffer`.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  }

  /** Reconnect unless the server is heard from soon. */
  expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  /** For good. */
  close() {
    this.#closed.abort();
    this.#drop();
    clearTimeout(this.#retry);
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#url);
    socket.binaryType = "arraybuffer";
    let heard = false;
    this.#socket = socket;
    this.#deadline = setTimeout(() => this.#drop(), 2 * ANSWER_WITHIN_MS);
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      if (data instanceof ArrayBuffer) return this.#listener.binary?.(data);
      const message = JSON.parse(data);
      // A socket that is only told why it is being turned away has not connected.
      if (message.type !== "error") {
        if (!heard) this.#listener.state(true);
        heard = true;
        this.#failures = 0;
      }
      this.#listener.message(message);
    };
    socket.onclose = ({ code }) => {
      this.#drop();
      if (!heard || code >= 4000) this.#listener.refused?.();
    };
  }

  #probe() {
    if (!this.#socket) this.#open();
    else if (this.send({ type: "ping" })) this.expectAnswer();
  }

  #drop() {
    if (!this.#socket) return;
    this.#stopExpecting();
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#listener.state(false);
    // Jitter keeps a restarted server from being met by every phone at once.
    const wait =
      Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++) * (0.6 + Math.random() * 0.4);
    this.#retry = setTimeout(() => this.#open(), wait);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
