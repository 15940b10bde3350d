// The link to the host. A phone locks and changes network, so it is always ready to connect again.

const PICTURE_TYPES = ["image/svg+xml", "image/png", "image/jpeg"];
const TICK = 250; // milliseconds, as are the rest
const PING_AFTER = 1000;
const DOUBT_AFTER = 1800; // of silence, after which a second connection is tried beside the first
const ATTEMPT_EVERY = 500;
const ATTEMPT_LASTS = 4000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} one that is not yet open */
  #attempt = null;
  #heard = 0;
  #pinged = 0;
  #tried = -Infinity;
  #sent = 0;
  #isStopped = false;
  #listener;

  /**
   * @param {object} listener
   * @param {() => void} listener.opened
   * @param {() => void} listener.lost
   * @param {(message: HostMessage) => void} listener.received
   * @param {(number: number, picture: Blob) => void} listener.pictured
   */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#watch(), TICK);
    for (const name of ["online", "pageshow"]) addEventListener(name, () => this.#watch());
    document.addEventListener("visibilitychange", () => this.#watch());
    this.#watch();
  }

  /**
   * Nothing is kept for later, so a tap can never count twice, nor late.
   * @type {Send}
   */
  send = (type, fields = {}) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#sent += 1;
    this.#socket.send(JSON.stringify({ ...fields, type, number: this.#sent }));
  };

  stop() {
    this.#isStopped = true;
    this.#drop();
  }

  start() {
    this.#isStopped = false;
    this.#watch();
  }

  #watch() {
    if (this.#isStopped) return;
    const now = Date.now(); // which goes on while a phone sleeps
    // A page out of sight has slow timers, and must not take the seat back from one in use.
    if (document.hidden) return;
    if (now - Math.max(this.#heard, this.#pinged) > PING_AFTER) {
      this.#pinged = now;
      this.send("ping");
    }
    if (this.#socket && now - this.#heard < DOUBT_AFTER) return;
    if (this.#socket && now - this.#heard > 2 * DOUBT_AFTER) this.#listener.lost();
    if (now - this.#tried >= ATTEMPT_EVERY) this.#knock(now);
  }

  get #isNeeded() {
    return !this.#isStopped && (!this.#socket || Date.now() - this.#heard >= DOUBT_AFTER);
  }

  /**
   * Ask by HTTP first, since browsers put off each new WebSocket for seconds after a few have failed.
   * @param {number} now
   */
  #knock(now) {
    const patience = new AbortController();
    this.#tried = now;
    setTimeout(() => patience.abort(), ATTEMPT_LASTS);
    fetch("/here", { cache: "no-store", signal: patience.signal }).then(
      (answer) => answer.ok && this.#isNeeded && !this.#attempt && this.#connect(),
      () => this.#socket || this.#isStopped || this.#listener.lost(),
    );
  }

  #connect() {
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.#attempt = socket;
    setTimeout(() => socket === this.#attempt && socket.close(), ATTEMPT_LASTS);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#attempt = null;
      if (!this.#isNeeded) {
        socket.close();
        return;
      }
      this.#drop();
      this.#socket = socket;
      this.#heard = Date.now();
      this.#listener.opened();
    };
    socket.onmessage = (event) => {
      if (socket === this.#socket) this.#hear(event.data);
    };
    socket.onclose = () => {
      if (socket === this.#attempt) this.#attempt = null;
      if (socket !== this.#socket) return;
      this.#socket = null;
      this.#listener.lost();
    };
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    this.#heard = Date.now();
    if (typeof data === "string") {
      this.#listener.received(JSON.parse(data));
      return;
    }
    const head = new DataView(data);
    const type = PICTURE_TYPES[head.getUint8(0)];
    this.#listener.pictured(head.getUint32(1), new Blob([data.slice(5)], { type }));
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }
}
