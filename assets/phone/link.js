// The link to the host. It opens a new line whenever one is lost, and keeps every press until the
// host has answered it.

import { Line, randomHex } from "./line.js";
import { keep, recall } from "./storage.js";

/** @import {FromHost, Tap, Turn, WaitingTap} from "./wire.js" */

/** In milliseconds. */
const RETRY_AFTER = 700;
/** The most taps that may wait. They are all sent at once, so it is below the host's limit on messages. */
const MOST_WAITING = 150;

export class Link {
  /** @type {WaitingTap[]} The taps that the host has not answered, oldest first. */
  waiting = recall("waiting") ?? [];
  /** @type {Turn[]} The other presses whose page has not come yet, oldest first. */
  turns = [];
  online = false;
  /** Why the host has turned this phone away, if it has said. */
  trouble = "";
  /** @type {string} */
  token = recall("token") ?? randomHex(16);
  /** @type {unknown} What the last page had open. */
  #state = recall("state");
  /** @type {number | undefined} The step of the last page. */
  #step;
  /** @type {Line | null} */
  #line = null;
  /** How many turns have had their page on this line. */
  #turnsHeard = 0;
  /** @type {number | null} The step for which something is typed and not sent. */
  #typing = null;
  #retry = 0;
  #hear;
  #changed;

  /**
   * @param {(message: FromHost, answered?: WaitingTap) => void} hear
   * @param {() => void} changed Called when `online` or `waiting` has changed.
   */
  constructor(hear, changed) {
    this.#hear = hear;
    this.#changed = changed;
    keep("token", this.token);
    // A line may look open after a sleep and be dead, so waking always makes a new one.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#connect()));
    addEventListener("online", () => this.#connect());
    this.#connect();
  }

  /**
   * @param {Omit<Tap, "is" | "id" | "after">} content
   * @param {Omit<WaitingTap, "tap" | "left" | "at">} notes
   * @returns {boolean} Whether there was room for it.
   */
  tap(content, notes) {
    const last = this.waiting.at(-1);
    // A keystroke has all the text of the one before it, so that need not wait too.
    if (notes.typed && last?.left === false && last.sets?.[0] === notes.sets?.[0]) this.waiting = this.waiting.slice(0, -1);
    if (this.waiting.length >= MOST_WAITING) return false;
    const [id, after] = [parseInt(randomHex(7).slice(1), 16), this.waiting.at(-1)?.tap.id];
    /** @type {WaitingTap} */
    const waiting = { ...notes, left: false, at: Date.now(), tap: { is: "tap", id, after, ...content } };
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

  /** @param {Turn} turn */
  turn(turn) {
    this.turns.push(turn);
    this.#send(turn.message);
  }

  /** @param {number | null} step */
  setTyping(step) {
    if (step === this.#typing) return;
    this.#typing = step;
    this.#send({ is: "typing", step });
  }

  /** @param {WaitingTap[]} taps */
  #sendTaps(taps) {
    if (!this.#line?.isOpen) return;
    for (const waiting of taps) waiting.left = true;
    keep("waiting", this.waiting);
    for (const { tap, at } of taps) this.#send({ ...tap, age: Math.max(0, Date.now() - at) || 0 });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#line?.isOpen) this.#line.send(message);
  }

  /** @param {WaitingTap[]} taps */
  #wait(taps) {
    this.waiting = taps;
    keep("waiting", taps);
    this.#changed();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#line?.end();
    this.#line = null;
  }

  #connect() {
    this.#hangUp();
    this.#turnsHeard = 0;
    const languages = [recall("language") ?? [], navigator.languages.slice(0, 8)].flat();
    const hello = { is: "hello", token: this.token, state: this.#state, languages };
    this.#line = new Line(hello, { opened: () => this.#catchUp(), heard: (messages) => this.#receive(messages), lost: (why) => this.#lost(why) });
  }

  #catchUp() {
    this.#send({ is: "typing", step: this.#typing });
    this.#sendTaps(this.waiting);
    for (const { message } of this.turns) this.#send(message);
  }

  /** @param {string} why */
  #lost(why) {
    this.#hangUp();
    this.online = false;
    this.trouble = why;
    // Only changes of the screen are sent again. An old press must not ask for a seat on the new line.
    this.turns = this.turns.filter(({ message, closes }) => closes || message.is === "change");
    this.#changed();
    this.#retry = setTimeout(() => this.#connect(), RETRY_AFTER);
  }

  /** @param {FromHost[]} messages */
  #receive(messages) {
    // Asking again is harmless, and is how a tap is confirmed after the game has moved to another file.
    if (messages.length === 0) this.#sendTaps(this.waiting.filter(({ held }) => !held).slice(0, 1));
    for (const message of messages) {
      const answered = "id" in message ? this.waiting.find(({ tap }) => tap.id === message.id) : undefined;
      if (message.is === "page") {
        this.online = true;
        this.turns = this.turns.slice(message.presses_heard - this.#turnsHeard);
        this.#turnsHeard = message.presses_heard;
        this.#state = message.state;
        keep("state", this.#state);
        if (message.stamp?.step !== this.#step) this.#sendTaps(this.waiting.filter(({ held }) => held));
        this.#step = message.stamp?.step;
      } else if (message.is === "held" && answered) {
        answered.held = true;
      } else if (answered) {
        this.#wait(this.waiting.filter((waiting) => waiting !== answered));
      }
      this.#hear(message, answered);
    }
  }
}
