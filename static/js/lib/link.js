// A WebSocket that comes back by itself. A phone's socket often dies without closing, so silence
// is probed with a ping.

const QUIET_MS = 10_000;
const QUIET_WHILE_URGENT_MS = 3500;
const LEAST_PATIENCE_MS = 2000;
const ANSWER_WITHIN_MS = 5000;
const OPEN_WITHIN_MS = 10_000;
const LONGEST_WAIT_MS = 3000;

/**
 * @template Received
 * @typedef {object} Listener
 * @property {(message: Received) => void} message
 * @property {(data: ArrayBuffer) => void} [binary]
 * @property {(up: boolean) => void} state
 * @property {() => void} [refused] The socket never opened, or the server sent it away.
 * @property {() => boolean} [isUrgent] Whether seconds matter just now, as when a clock is running.
 */

/**
 * A dead socket cannot be told from a slow one. So when an answer is late and seconds matter, a
 * spare socket is opened beside the first, and whichever speaks first is kept.
 * @template Received
 * @template Sent
 */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #spare = null;
  #isUp = false;
  #failures = 0;
  #askedAt = 0;
  /** How long an answer may take before it is late. It grows on a slow network. */
  #patience = LEAST_PATIENCE_MS;
  #timers = { retry: 0, quiet: 0, late: 0, deadline: 0 };
  /** @type {((() => void) | undefined)[]} For each ping that awaits its pong. */
  #pings = [];
  #closed = new AbortController();
  #url;
  #listener;

  /** @param {string} path @param {Listener<Received>} listener */
  constructor(path, listener) {
    this.#url = `${location.origin.replace("http", "ws")}${path}`;
    this.#listener = listener;
    const { signal } = this.#closed;
    const wake = () => document.hidden || this.probe();
    addEventListener("offline", () => this.#drop(), { signal });
    addEventListener("online", () => this.probe(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#open(OPEN_WITHIN_MS);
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

  /** @param {() => void} [handled] Called once the server has handled all that was sent before. */
  ping(handled) {
    const sent = this.send({ type: "ping" });
    if (sent) this.#pings.push(handled);
    return sent;
  }

  /** Reconnect unless the server is heard from soon. */
  expectAnswer() {
    if (this.#timers.deadline || !this.#socket) return;
    this.#askedAt = performance.now();
    this.#timers.deadline = setTimeout(() => this.#giveUp(), ANSWER_WITHIN_MS);
    this.#timers.late = setTimeout(() => {
      if (this.#listener.isUrgent?.()) this.#spare = this.#connect();
    }, this.#patience);
  }

  /** Find out now whether the server is there. */
  probe() {
    if (!this.#socket) this.#reopen();
    else if (!this.#timers.deadline && this.ping()) this.expectAnswer();
  }

  /** For good. */
  close() {
    this.#closed.abort();
    this.#drop();
    this.#stopTimers();
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      const message = data instanceof ArrayBuffer ? data : JSON.parse(data);
      if (socket === this.#spare) {
        if (message.type === "error") return this.#dropSpare();
        this.#giveUp();
      }
      this.#hear(message);
    };
    socket.onclose = ({ code }) => {
      if (socket === this.#spare) return this.#dropSpare();
      const isRefused = !this.#isUp || code >= 4000;
      this.#giveUp();
      if (isRefused) this.#listener.refused?.();
    };
    return socket;
  }

  /** @param {any} message */
  #hear(message) {
    if (this.#isUp && this.#timers.deadline) {
      this.#patience = Math.max(LEAST_PATIENCE_MS, 2 * (performance.now() - this.#askedAt));
    }
    this.#dropSpare();
    this.#stopTimers();
    this.#awaitSilence();
    if (message instanceof ArrayBuffer) return this.#listener.binary?.(message);
    // A socket that is only told why it is being turned away has not connected.
    if (message.type !== "error" && !this.#isUp) {
      this.#isUp = true;
      this.#failures = 0;
      this.#listener.state(true);
    }
    if (message.type === "pong") this.#pings.shift()?.();
    this.#listener.message(message);
  }

  /** Urgency is asked about late, because the message just heard may be what brings it. */
  #awaitSilence() {
    this.#timers.quiet = setTimeout(() => {
      if (this.#listener.isUrgent?.()) this.probe();
      else this.#timers.quiet = setTimeout(() => this.probe(), QUIET_MS - QUIET_WHILE_URGENT_MS);
    }, QUIET_WHILE_URGENT_MS);
  }

  /** @param {number} withinMs */
  #open(withinMs, socket = this.#connect()) {
    this.#stopTimers();
    this.#socket = socket;
    this.#timers.deadline = setTimeout(() => this.#giveUp(), withinMs);
  }

  /** An attempt made with no signal hangs. Every third gets longer, in case it is only slow. */
  #reopen(socket = this.#connect()) {
    const isHasty = this.#listener.isUrgent?.() && this.#failures % 3 < 2;
    this.#open(Math.min(OPEN_WITHIN_MS, isHasty ? 2 * this.#patience : Infinity), socket);
  }

  /** Go on with the spare, if there is one. */
  #giveUp() {
    const spare = this.#spare;
    this.#spare = null;
    this.#drop();
    if (spare) this.#reopen(spare);
  }

  #drop() {
    if (!this.#socket) return;
    discard(this.#socket);
    this.#socket = null;
    this.#isUp = false;
    this.#pings = [];
    this.#dropSpare();
    this.#stopTimers();
    // Jitter keeps a restarted server from being met by every phone at once.
    const wait =
      Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++) * (0.6 + Math.random() * 0.4);
    this.#timers.retry = setTimeout(() => this.#reopen(), wait);
    this.#listener.state(false);
  }

  #dropSpare() {
    if (this.#spare) discard(this.#spare);
    this.#spare = null;
  }

  #stopTimers() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers = { retry: 0, quiet: 0, late: 0, deadline: 0 };
  }
}

/** @param {WebSocket} socket */
function discard(socket) {
  socket.onmessage = socket.onclose = null;
  socket.close();
}
