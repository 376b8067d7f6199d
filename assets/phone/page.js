// The page: it draws what the host sends, and sends back what is tapped. It has no rules and no words.

import { onBack, setDepth } from "./back.js";
import { shoot } from "./camera.js";
import { setAssets } from "./dom.js";
import * as drafts from "./drafts.js";
import { notePlaces } from "./guard.js";
import { Link } from "./link.js";
import { showLacking, showTyped } from "./live.js";
import { draw } from "./nodes.js";
import { framed } from "./parts.js";

/** @import {ButtonNode, Control, Fields, FromHost, Page, WaitingTap} from "./wire.js" */

const TOAST_SHOWS = 6000;

const [root, state, toast] = ["root", "state", "toast"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
/** @type {Map<string, string>} */
const prints = new Map();
/** @type {Page | null} */
let page = null;
/** @type {string | null} The name of the drawer that is open. */
let drawer = null;
/** @type {string | null} What the host said as it left. */
let farewell = null;
/** @type {Fields} The page's fields as the saved taps have set them, until the next page has them too. */
let settled = {};
let toastTimer = 0;

const link = new Link(hear, showState);
root.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (form) drafts.remember(form, page?.stamp?.step ?? null);
  showState();
});
onBack(() => act({ press: drawer ? { drawer: null } : (page?.back[0] ?? { drawer: null }) }, {}));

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

/**
 * @param {FromHost} message
 * @param {WaitingTap} [answered]
 */
function hear(message, answered) {
  if (message.is === "print") {
    prints.set(message.key, message.svg);
  } else if (message.is === "refused") {
    // The sheet that was picked in a round that is over has still served the taps after it.
    if (!answered?.sets || answered.typed) say(message.why, message.link);
  } else if (message.is === "saved") {
    if (answered?.form) drafts.forget(answered.form);
    if (answered?.sets && answered.tap.stamp.step === page?.stamp?.step) settled[answered.sets[0]] = answered.sets[1];
    if (message.news) say(message.news);
  } else if (message.is === "closed") {
    farewell = message.why;
  } else if (message.is === "page") {
    show(message);
  }
  showState();
}

/** @param {Page} next */
function show(next) {
  const movedOn = page?.stamp?.step !== next.stamp?.step;
  const topic = () => root.querySelector(".dialog > .column")?.ariaLabel;
  const topicBefore = topic();
  notePlaces();
  page = next;
  farewell = null;
  settled = {};
  document.documentElement.lang = page.words.language;
  document.body.dataset.step = String(page.stamp?.step);
  setAssets(page.assets);
  draw(root, [framed(page)], { act, prints, words: page.words });
  for (const form of root.querySelectorAll("form")) drafts.restore(form);
  if (movedOn) root.querySelector("main")?.scrollTo(0, 0);
  if (topic() !== topicBefore) root.querySelector(".dialog")?.scrollTo(0, 0);
  showLayers();
}

/** Opens the drawer, if there is one, and keeps taps from what a dialog or a drawer covers. */
function showLayers() {
  const parts = Array.from(root.firstElementChild?.children ?? []);
  const dialog = parts.find((part) => part.matches(".dialog"));
  const open = dialog ? undefined : parts.find((part) => part.matches(".drawer") && part.ariaLabel === drawer);
  if (!open) drawer = null;
  const top = dialog ?? open;
  for (const part of parts) {
    part.toggleAttribute("data-open", part === open);
    part.toggleAttribute("inert", top !== undefined && part !== top && !part.matches(".notice"));
  }
  setDepth((page?.back.length ?? 0) + (open ? 1 : 0));
}

/** The page's fields as the taps so far will leave them. */
function pageFields() {
  const set = link.waiting.flatMap(({ sets }) => (sets ? [sets] : []));
  return { ...page?.fields, ...settled, ...Object.fromEntries(set) };
}

function showState() {
  const waiting = new Set(link.waiting.map(({ tap }) => JSON.stringify(tap.tap)));
  const fields = pageFields();
  for (const button of root.querySelectorAll("button")) {
    const { tap, field, value } = button.dataset;
    button.ariaBusy = waiting.has(tap ?? "") ? "true" : null;
    if (field) button.ariaPressed = String(fields[field] === value);
  }
  showTyped(root, fields);
  root.classList.toggle("ahead", link.waiting.length > 0);
  const pending = link.waiting.length > 0 ? `${page?.words.pending ?? ""} (${link.waiting.length})` : "";
  state.textContent = farewell ?? (link.online ? pending : `${page?.words.offline ?? "…"} ${pending}`);
  state.className = link.online && !farewell ? "" : "offline";
  const step = page?.stamp?.step;
  const sent = link.waiting.map(({ form }) => form);
  if (step !== undefined) link.setTyping(drafts.isTyping(step, sent) ? step : null);
}

/**
 * @param {Control} control
 * @param {Fields} fields
 */
function act(control, fields) {
  const { press, blocked, sets, typed } = control;
  const form = drafts.formSentBy(control);
  if (control.undoes && link.takeBack()) return say(page?.words.taken_back ?? "");
  const mayBeLifted = control.follows_on && (link.waiting.length > 0 || Object.keys(settled).length > 0);
  if (blocked && control.primary) showLacking(root);
  if (blocked && !mayBeLifted) return say(blocked);
  say("");
  if ("change" in press) link.send({ is: "change", change: press.change });
  if ("rules" in press) link.send({ is: "rules", topic: press.rules });
  if ("search" in press) link.send({ is: "search", question: press.search });
  if ("phone" in press) link.tell(press.phone);
  if ("shoot" in press && page) shoot({ shot: press.shoot, token: link.token, words: page.words }, say);
  if ("tap" in press && page?.stamp) {
    const content = { stamp: page.stamp, tap: press.tap, fields: { ...pageFields(), ...fields } };
    if (!link.tap(content, { sets, form, typed })) say(page.words.backlog);
  }
  if ("drawer" in press || drawer) {
    notePlaces();
    drawer = "drawer" in press ? press.drawer : null;
    showLayers();
  }
}
