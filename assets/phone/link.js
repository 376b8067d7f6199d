// The line to the host. It reconnects by itself, and keeps every tap until the host has answered it.

import { TABLE, keep, recall } from "./storage.js";

/** @import {FromHost, PhonePress, Tap, WaitingTap} from "./wire.js" */

const PING_EVERY = 4000;
const PONG_WITHIN = 3000;
const RETRY_AFTER = 700;
/** Below the host's limit on messages at once. */
const MOST_WAITING = 150;

/** @param {number} bytes */
function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /** @type {WaitingTap[]} The taps that the host has not answered, oldest first. */
  waiting = recall("localStorage", "waiting") ?? [];
  online = false;
  /** @type {string} */
  token = recall("localStorage", "token") ?? randomHex(16);
  /** @type {unknown} */
  #state = recall("sessionStorage", "state");
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} The step for which something is typed and not sent. */
  #typing = null;
  #timer = 0;
  #hear;
  #changed;

  /**
   * @param {(message: FromHost, answered?: WaitingTap) => void} hear
   * @param {() => void} changed Called when `online` or `waiting` has changed.
   */
  constructor(hear, changed) {
    this.#hear = hear;
    this.#changed = changed;
    keep("localStorage", "token", this.token);
    // A socket may look open after a sleep and be dead, so waking always makes a new one.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#connect()));
    addEventListener("online", () => this.#connect());
    this.#connect();
  }

  /**
   * @param {Omit<Tap, "is" | "id">} content
   * @param {Omit<WaitingTap, "tap" | "left">} notes
   * @returns {boolean} Whether there was room for it.
   */
  tap(content, notes) {
    const last = this.waiting.at(-1);
    // A keystroke has all the text of the one before it, so that need not wait too.
    if (notes.typed && last?.left === false && last.sets?.[0] === notes.sets?.[0]) this.waiting = this.waiting.slice(0, -1);
    if (this.waiting.length >= MOST_WAITING) return false;
    /** @type {WaitingTap} */
    const waiting = { ...notes, left: false, tap: { is: "tap", id: parseInt(randomHex(7).slice(1), 16), ...content } };
    this.#wait([...this.waiting, waiting]);
    this.#sendTaps([waiting]);
    return true;
  }

  /** @returns {boolean} Whether the last tap had never left the phone, and is now taken back. */
  takeBack() {
    if (this.waiting.at(-1)?.left !== false) return false;
    this.#wait(this.waiting.slice(0, -1));
    return true;
  }

  /** @param {number | null} step */
  setTyping(step) {
    if (step === this.#typing) return;
    this.#typing = step;
    this.send({ is: "typing", step });
  }

  /** @param {WaitingTap[]} taps */
  #sendTaps(taps) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    for (const waiting of taps) waiting.left = true;
    keep("localStorage", "waiting", this.waiting);
    for (const { tap } of taps) this.send(tap);
  }

  /** @param {PhonePress} press */
  tell(press) {
    if (press.is === "speak") keep("localStorage", "language", press.language);
    this.send(press);
  }

  /** @param {object} message Dropped while the host is out of reach. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {WaitingTap[]} taps */
  #wait(taps) {
    this.waiting = taps;
    keep("localStorage", "waiting", taps);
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
      this.send({ is: "hello", token: this.token, state: this.#state, languages });
      this.send({ is: "typing", step: this.#typing });
      this.#sendTaps(this.waiting);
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
    /** @type {WaitingTap | undefined} */
    let answered;
    if (message.is === "pong") {
      this.#after(PING_EVERY, () => {
        // Asking again is harmless, and is how a tap is confirmed after the game has moved to another file.
        this.#sendTaps(this.waiting.slice(0, 1));
        this.#ping();
      });
    } else if (message.is === "page") {
      this.online = true;
      this.#state = message.state;
      keep("sessionStorage", "state", this.#state);
    } else if (message.is === "saved" || message.is === "refused") {
      answered = this.waiting.find(({ tap }) => tap.id === message.id);
      this.#wait(this.waiting.filter((waiting) => waiting !== answered));
    }
    this.#hear(message, answered);
  }
}
