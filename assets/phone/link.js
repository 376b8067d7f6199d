// The line to the host. It reconnects by itself, and keeps every tap until the host has answered it.

/** @import {Fields, FromHost, Stamp, Tap} from "./wire.js" */

const PING_EVERY = 4000;
const PONG_WITHIN = 3000;
const RETRY_AFTER = 700;
/** Below the host's limit on messages at once. */
const MOST_WAITING = 150;

/** What is kept belongs to one table: its key is the page's path. */
const TABLE = location.pathname;

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @returns {any}
 */
function recall(where, name) {
  try {
    return JSON.parse(window[where].getItem(TABLE + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {unknown} value
 */
function keep(where, name, value) {
  try {
    window[where].setItem(TABLE + name, JSON.stringify(value));
  } catch {
    // Without storage the page works until it is reloaded.
  }
}

/** @param {number} bytes */
function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /** @type {Tap[]} The taps that the host has not answered, oldest first. */
  waiting = recall("localStorage", "taps") ?? [];
  online = false;
  /** @type {string} */
  #token = recall("localStorage", "token") ?? randomHex(16);
  /** @type {unknown} */
  #look = recall("sessionStorage", "look");
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #hear;
  #changed;

  /**
   * @param {(message: FromHost) => void} hear
   * @param {() => void} changed Called when `online` or `waiting` has changed.
   */
  constructor(hear, changed) {
    this.#hear = hear;
    this.#changed = changed;
    keep("localStorage", "token", this.#token);
    // A socket may look open after a sleep and be dead, so waking always makes a new one.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#connect()));
    addEventListener("online", () => this.#connect());
    this.#connect();
  }

  /**
   * @param {Stamp} stamp
   * @param {unknown} tap
   * @param {Fields} fields
   * @returns {boolean} Whether there was room for it.
   */
  tap(stamp, tap, fields) {
    if (this.waiting.length >= MOST_WAITING) return false;
    /** @type {Tap} */
    const message = { is: "tap", id: parseInt(randomHex(7).slice(1), 16), stamp, tap, fields };
    this.#wait([...this.waiting, message]);
    this.send(message);
    return true;
  }

  /** @param {string} language */
  speak(language) {
    keep("localStorage", "language", language);
    this.send({ is: "speak", language });
  }

  /** @param {object} message Dropped while the host is out of reach. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Tap[]} taps */
  #wait(taps) {
    this.waiting = taps;
    keep("localStorage", "taps", taps);
    this.#changed();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  #lost() {
    this.#hangUp();
    this.online = false;
    this.#changed();
    this.#after(RETRY_AFTER, () => this.#connect());
  }

  #connect() {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}${TABLE}live`));
    this.#after(PONG_WITHIN, () => this.#lost());
    socket.onopen = () => {
      const languages = [recall("localStorage", "language") ?? [], navigator.languages.slice(0, 8)].flat();
      this.send({ is: "hello", token: this.#token, look: this.#look, languages });
      this.waiting.forEach((tap) => this.send(tap));
      this.#ping();
    };
    socket.onclose = () => this.#lost();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  #ping() {
    this.send({ is: "ping" });
    this.#after(PONG_WITHIN, () => this.#lost());
  }

  /** @param {FromHost} message */
  #receive(message) {
    if (message.is === "pong") {
      this.#after(PING_EVERY, () => {
        // Asking again is harmless, and is how a tap is confirmed after the game has moved to another file.
        this.waiting.slice(0, 1).forEach((tap) => this.send(tap));
        this.#ping();
      });
    } else if (message.is === "page") {
      this.online = true;
      keep("sessionStorage", "look", (this.#look = message.look));
    } else if (message.is === "saved" || message.is === "refused") {
      this.#wait(this.waiting.filter((tap) => tap.id !== message.id));
    }
    this.#hear(message);
  }
}
