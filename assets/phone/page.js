// The page: it draws what the host sends, and sends back what is tapped. It has no rules and no words.

import { Link } from "./link.js";
import { draw } from "./nodes.js";

/** @import {ButtonNode, Does, Fields, FromHost, Page} from "./wire.js" */

const TOAST_SHOWS = 5000;
const DOUBLE_TAP = 450;

const [root, state, toast] = ["root", "state", "toast"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
/** @type {Map<string, string>} */
const prints = new Map();
/** @type {Page | null} */
let page = null;
let toastTimer = 0;
let lastPrimary = -Infinity;

const link = new Link(hear, showState);
toast.addEventListener("click", () => say(""));

/**
 * @param {string} words
 * @param {ButtonNode | null} [button]
 */
function say(words, button) {
  toast.replaceChildren();
  if (button && page) draw(toast, [button], { act, prints, words: page.words });
  if (words) toast.prepend(words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_SHOWS);
}

/** @param {FromHost} message */
function hear(message) {
  if (message.is === "print") {
    prints.set(message.key, message.svg);
  } else if (message.is === "refused") {
    say(message.why, message.link);
  } else if (message.is === "page") {
    const movedOn = page?.stamp?.step !== message.stamp?.step;
    page = message;
    document.documentElement.lang = page.words.language;
    draw(root, [page.root], { act, prints, words: page.words });
    if (movedOn) root.querySelector("main")?.scrollTo(0, 0);
    showState();
  }
}

function showState() {
  const waiting = new Set(link.waiting.map(({ tap }) => JSON.stringify(tap)));
  for (const button of root.querySelectorAll("button")) button.ariaBusy = waiting.has(button.dataset.tap ?? "") ? "true" : null;
  const pending = link.waiting.length > 0 ? `${page?.words.pending ?? ""} (${link.waiting.length})` : "";
  state.textContent = link.online ? pending : `${page?.words.offline ?? "…"} ${pending}`;
  state.className = link.online ? "" : "offline";
}

/**
 * @param {Does} does
 * @param {Fields} fields
 * @param {boolean} primary
 */
function act(does, fields, primary) {
  if (primary && performance.now() - lastPrimary < DOUBLE_TAP) return;
  if (primary) lastPrimary = performance.now();
  say("say" in does ? does.say : "");
  if ("look" in does) link.send({ is: "look", look: does.look });
  if ("speak" in does) link.speak(does.speak);
  if ("read" in does) link.send({ is: "read", topic: does.read });
  if ("sit" in does) link.send({ is: "sit", seat: does.sit });
  if ("grant" in does) link.send({ is: "grant", seat: does.grant[0], grant: does.grant[1] });
  if ("tap" in does && page?.stamp && !link.tap(page.stamp, does.tap, fields)) say(page.words.backlog);
}
