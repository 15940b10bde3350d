// The link to the host. A phone locks and changes network, so it is always ready to connect again.

const PICTURE_TYPES = ["image/svg+xml", "image/png", "image/jpeg"];
const TICK = 250; // milliseconds, as are the rest
const PING_AFTER = 1000;
const DOUBT_AFTER = 1800; // of silence, after which a second connection is tried beside the first
const ATTEMPT_EVERY = 700;
const ATTEMPT_LASTS = 4000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<WebSocket, number>} those that are not yet open, and when each was begun */
  #attempts = new Map();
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
    for (const [attempt, since] of this.#attempts) {
      if (now - since > ATTEMPT_LASTS) attempt.close();
    }
    // A page out of sight has slow timers, and must not take the seat back from one in use.
    if (document.hidden) return;
    if (now - Math.max(this.#heard, this.#pinged) > PING_AFTER) {
      this.#pinged = now;
      this.send("ping");
    }
    if (this.#socket && now - this.#heard < DOUBT_AFTER) return;
    if (this.#socket && now - this.#heard > 2 * DOUBT_AFTER) this.#listener.lost();
    if (now - this.#tried >= ATTEMPT_EVERY) this.#attempt(now);
  }

  /** @param {number} now */
  #attempt(now) {
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.#tried = now;
    this.#attempts.set(socket, now);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#attempts.delete(socket);
      const isNeeded = !this.#socket || Date.now() - this.#heard >= DOUBT_AFTER;
      if (this.#isStopped || !isNeeded) {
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
      this.#attempts.delete(socket);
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
