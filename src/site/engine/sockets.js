// The game's WebSockets. The browser tells of a socket's doings at any time, and the game asks once
// in a frame, so they wait here in between. net/transports/web_websocket.c is the other side.

/** As `enum news` in web_websocket.c. */
const NEWS = { none: 0, calling: 1, forbidden: 2, unanswered: 3, open: 4, message: 5, closed: 6 };

/** The close code for a line that is given up with no reason, so that its place is kept. */
const DROPPED = 4000;

/** What a message costs beyond its bytes, so that a flood of empty ones counts too. */
const MESSAGE_OVERHEAD = 256;

/** @typedef {{type: number, number: number, bytes?: Uint8Array}} News */

class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {News[]} */
  #waiting = [];
  #room;
  #askedAt = performance.now();
  #hasOpened = false;
  #hasHeard = false;
  /** @type {Uint8Array} */
  latestMessage = new Uint8Array();
  /** Milliseconds. A page can't ping, so this is the quicker of the handshake and the first answer. */
  roundTrip = 0;

  /**
   * @param {string} url
   * @param {string} protocol
   * @param {number} mostBytes That may be waiting. Past that, the line is dropped.
   */
  constructor(url, protocol, mostBytes) {
    this.#room = mostBytes;
    try {
      this.#socket = new WebSocket(url, protocol);
    } catch {
      this.#tell(NEWS.forbidden);
      return;
    }
    this.#tell(NEWS.calling);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#hasOpened = true;
      this.roundTrip = performance.now() - this.#askedAt;
      this.#tell(NEWS.open);
    };
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = ({ code }) => {
      if (this.#hasOpened) {
        this.#tell(NEWS.closed, code);
      } else {
        this.#tell(NEWS.unanswered, Number(new URL(url).host !== location.host));
      }
    };
  }

  /** @param {number} type */
  #tell(type, number = 0) {
    this.#waiting.push({ type, number });
  }

  /** @param {ArrayBuffer | string} data The protocol has no text, and an empty message is as bad. */
  #hear(data) {
    if (!this.#hasHeard) {
      this.#hasHeard = true;
      this.roundTrip = Math.min(this.roundTrip, performance.now() - this.#askedAt);
    }
    const bytes = typeof data === "string" ? new Uint8Array() : new Uint8Array(data);
    this.#room -= bytes.length + MESSAGE_OVERHEAD;
    if (this.#room < 0) {
      this.drop();
    } else {
      this.#waiting.push({ type: NEWS.message, number: bytes.length, bytes });
    }
  }

  takeNews() {
    const news = this.#waiting.shift();
    if (news?.bytes) {
      this.latestMessage = news.bytes;
      this.#room += news.bytes.length + MESSAGE_OVERHEAD;
    }
    return news;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#askedAt = performance.now();
      this.#socket.send(bytes);
    }
  }

  /** @param {number} code Only the first that is given counts. */
  close(code) {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(code);
    }
  }

  /** To both ends it is as if the line had broken. */
  drop() {
    this.close(DROPPED);
    this.#tell(NEWS.closed, DROPPED);
  }
}

/** Each is known by a number of the game's choosing. Once it is closed, that number does nothing. */
export class Sockets {
  /** @type {Map<number, Socket>} */
  #all = new Map();

  /**
   * @param {number} id
   * @param {string} url
   * @param {string} protocol
   * @param {number} mostBytes
   */
  open(id, url, protocol, mostBytes) {
    this.#all.set(id, new Socket(url, protocol, mostBytes));
  }

  /**
   * @param {number} id
   * @returns {News}
   */
  takeNews(id) {
    return this.#all.get(id)?.takeNews() ?? { type: NEWS.none, number: 0 };
  }

  /** @param {number} id */
  latestMessage(id) {
    return this.#all.get(id)?.latestMessage;
  }

  /**
   * @param {number} id
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  send(id, bytes) {
    this.#all.get(id)?.send(bytes);
  }

  /** @param {number} id */
  roundTrip(id) {
    return this.#all.get(id)?.roundTrip ?? 0;
  }

  /**
   * @param {number} id
   * @param {number} code
   */
  close(id, code) {
    this.#all.get(id)?.close(code);
    this.#all.delete(id);
  }

  /** A page that is going can't tell if it will be loaded again, so it says no goodbye. */
  dropAll() {
    this.#all.forEach((socket) => socket.drop());
  }
}
