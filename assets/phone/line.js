// One line to the host, over plain HTTP requests. Messages go out in order, one request at a time,
// and one more request always waits for the host's. `src/phones/line.rs` is the other end.

import { TABLE } from "./storage.js";

/** @import {FromHost} from "./wire.js" */

/** In milliseconds. The host answers a request that waits after 4 seconds at the latest. */
const PATIENCE = { send: 4000, wait: 9000 };
/** In characters. It keeps a request within the host's limit, whatever the letters are. */
const LONGEST_REQUEST = 5000;

/** @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Listener
 * @property {() => void} opened The host has taken the first message.
 * @property {(messages: FromHost[]) => void} heard An empty list only says that the host is there.
 * @property {(why: string) => void} lost `why` is the host's reason, or empty if it gave none.
 */

export class Line {
  isOpen = false;
  #path = `${TABLE}line/${randomHex(16)}/`;
  #numbers = { send: 0, wait: 0 };
  /** @type {string[]} */
  #queue = [];
  #isSending = false;
  #ending = new AbortController();
  #listener;

  /**
   * @param {object} hello
   * @param {Listener} listener
   */
  constructor(hello, listener) {
    this.#listener = listener;
    this.send(hello);
    this.#listen();
  }

  /** @param {object} message */
  send(message) {
    this.#queue.push(JSON.stringify(message));
    if (!this.#isSending) this.#flush();
  }

  /** Nothing more is sent or heard. The host is told, so that it need not wait to find out. */
  end() {
    if (this.#ending.signal.aborted) return;
    this.#ending.abort();
    navigator.sendBeacon(`${this.#path}end/0`);
  }

  async #flush() {
    this.#isSending = true;
    while (this.#queue.length > 0) {
      let body = this.#queue.shift() ?? "";
      while (this.#queue.length > 0 && body.length + this.#queue[0].length < LONGEST_REQUEST) body += `\n${this.#queue.shift()}`;
      if ((await this.#post("send", body)) === null) return;
      if (!this.isOpen) {
        this.isOpen = true;
        this.#listener.opened();
      }
    }
    this.#isSending = false;
  }

  async #listen() {
    for (let text = await this.#post("wait", ""); text !== null; ) {
      const next = this.#post("wait", "");
      this.#listener.heard(text === "" ? [] : text.split("\n").map((message) => JSON.parse(message)));
      text = await next;
    }
  }

  /**
   * @param {"send" | "wait"} verb
   * @param {string} body
   * @returns {Promise<string | null>} The answer, or null once the line has ended.
   */
  async #post(verb, body) {
    const { signal } = this.#ending;
    const timer = setTimeout(() => this.#lose(""), PATIENCE[verb]);
    try {
      const headers = { "accept-language": document.documentElement.lang };
      const response = await fetch(`${this.#path}${verb}/${this.#numbers[verb]++}`, { method: "POST", headers, body, signal });
      const text = await response.text();
      if (!response.ok) this.#lose(text);
      return signal.aborted ? null : text;
    } catch {
      this.#lose("");
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {string} why */
  #lose(why) {
    if (this.#ending.signal.aborted) return;
    this.end();
    this.#listener.lost(why);
  }
}
