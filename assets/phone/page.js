// The page: it draws what the host sends, and sends back what is tapped. It has no rules and no words.

import { effectOf, keepTab, turned } from "./ahead.js";
import { onBack, setDepth } from "./back.js";
import { shoot } from "./camera.js";
import { setAssets } from "./dom.js";
import * as drafts from "./drafts.js";
import { notePlaces } from "./guard.js";
import { Link } from "./link.js";
import { showLacking, showTyped } from "./live.js";
import { draw, showWaitingTaps } from "./nodes.js";
import { framed, unread } from "./parts.js";
import { keep, recall } from "./storage.js";

/** @import {ButtonNode, Control, Fields, FromHost, Page, Turn, WaitingTap} from "./wire.js" */

/** In milliseconds. */
const TOAST_SHOWS = 6000;
/** A turn whose page takes longer than this is shown without the host. */
const SLOW = 400;

const [root, state, toast] = ["root", "state", "toast"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
/** @type {Map<string, string>} */
const prints = new Map();
/** @type {Page | null} The last page that the host sent. */
let hostPage = null;
/** @type {Page | null} The page on screen, which may be ahead of the host's. */
let page = null;
/** @type {string[]} The answers to taps that nobody was watching, until they are dismissed. */
let news = recall("news") ?? [];
/** @type {string | null} The name of the drawer that is open. */
let drawer = null;
/** @type {string | null} What the host said as it left. */
let farewell = null;
/** @type {Fields} The page's fields as the saved taps have set them, until the next page has them too. */
let settled = {};
/** @type {string | undefined} The key of the form whose sending the host has asked about. */
let askedAbout;
let toastTimer = 0;

const link = new Link(hear, () => (link.turns.length > 0 ? show() : showState()));
root.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (form) drafts.remember(form, page?.stamp?.step ?? null);
  showState();
});
addEventListener("pointerdown", () => root.classList.remove("revealing"));
onBack(() => act({ press: drawer ? { drawer: null } : (page?.back[0] ?? { drawer: null }) }, {}));

/**
 * @param {string} words
 * @param {ButtonNode | null} [button]
 * @param {string} [look]
 */
function say(words, button, look = "") {
  toast.className = look;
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
    if (message.keep && answered) setNews([...news, message.why]);
    else say(message.why, message.link);
  } else if (message.is === "saved") {
    if (answered) settleForm(answered, message.asks);
    if (answered?.sets && answered.tap.stamp.step === page?.stamp?.step) settled[answered.sets[0]] = answered.sets[1];
    if (message.news && message.keep && answered) setNews([...news, message.news]);
    else if (message.news && answered) say(message.news);
  } else if (message.is === "closed") {
    farewell = message.why;
  } else if (message.is === "other_tab") {
    keepTab(message);
  } else if (message.is === "page") {
    keepTab(message);
    const [before, wasOver] = [hostPage, root.querySelector("[data-beat]")];
    hostPage = message;
    farewell = null;
    settled = {};
    show();
    if (before?.stamp && before.stamp.step !== message.stamp?.step && !wasOver) reveal();
    const feats = message.feats.filter(({ key }) => before?.stamp && before.feats.every((old) => old.key !== key));
    if (feats.length > 0 && !toast.hasChildNodes()) say(feats.map(({ words }) => words).join(" "), null, "feat");
  }
  showState();
}

/**
 * Forgets the draft that a saved tap has sent. It is kept while the host asks whether it is meant.
 * @param {WaitingTap} answered
 * @param {boolean} asks
 */
function settleForm({ form, tap }, asks) {
  const sent = "Anyway" in tap.tap ? askedAbout : form;
  if (asks) askedAbout = sent;
  else if (sent) drafts.forget(sent);
}

/** Shows a result beat by beat, if there is one. Any tap skips to its end. */
async function reveal() {
  const parts = Array.from(root.querySelectorAll("[data-beat]"));
  if (parts.length === 0) return;
  root.classList.add("revealing");
  await Promise.allSettled(parts.flatMap((part) => part.getAnimations()).map(({ finished }) => finished));
  root.classList.remove("revealing");
}

/** @param {string[]} lines */
function setNews(lines) {
  news = lines;
  keep("news", news);
  show();
}

function show() {
  if (!hostPage) return;
  const overdue = link.turns.filter(({ at }) => !link.online || Date.now() - at >= SLOW);
  const next = overdue.reduce(turned, hostPage);
  const movedOn = page?.stamp?.step !== next.stamp?.step;
  const topic = () => root.querySelector(".dialog > .column")?.ariaLabel;
  const topicBefore = topic();
  notePlaces();
  page = next;
  document.documentElement.lang = page.words.language;
  document.body.dataset.step = String(page.stamp?.step);
  setAssets(page.assets);
  draw(root, [framed({ ...page, notices: [...page.notices, ...unread(news, page.words)] })], { act, prints, words: page.words });
  for (const form of root.querySelectorAll("form")) drafts.restore(form);
  if (movedOn) root.querySelector("main")?.scrollTo(0, 0);
  if (topic() !== topicBefore) root.querySelector(".dialog")?.scrollTo(0, 0);
  showLayers();
  showState();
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
  const underWay = link.waiting.filter(({ held }) => !held);
  const waiting = new Set(underWay.map(({ tap }) => JSON.stringify(tap.tap)));
  const fields = pageFields();
  for (const button of root.querySelectorAll("button")) {
    const { tap, field, value } = button.dataset;
    button.ariaBusy = waiting.has(tap ?? "") ? "true" : null;
    if (field) button.ariaPressed = String(fields[field] === value);
  }
  showTyped(root, fields);
  showWaitingTaps(root, underWay);
  root.classList.toggle("ahead", underWay.length > 0);
  const pending = underWay.length > 0 && page ? `${page.words.pending} (${underWay.length})` : "";
  state.textContent = link.online && !farewell ? pending : `${farewell ?? (link.trouble || (page?.words.offline ?? ""))} ${pending}`.trim();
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
  const message = messageOf(control);
  if (message && page) turn({ message, at: Date.now(), ...effectOf(page, press) });
  if ("dismiss" in press) setNews([]);
  if ("shoot" in press && page) shoot("camera", { shot: press.shoot, token: link.token, words: page.words }, say);
  if ("pick" in press && page) shoot("gallery", { shot: press.pick, token: link.token, words: page.words }, say);
  if ("tap" in press && page?.stamp) {
    // A tap that is still waiting will change what the host takes for this form's unchanged fields.
    const unchanged = form && link.waiting.some((earlier) => earlier.form === form) ? drafts.everyField(form) : {};
    const content = { stamp: page.stamp, name: control.name ?? "", tap: press.tap, fields: { ...pageFields(), ...unchanged, ...fields } };
    if (!link.tap(content, { sets, form, typed })) say(page.words.backlog);
  }
  if ("drawer" in press || drawer) {
    notePlaces();
    drawer = "drawer" in press ? press.drawer : null;
    showLayers();
  }
}

/**
 * The message for a press that does not change the game, or null if the host need not hear of it.
 * @param {Control} control
 * @returns {Turn["message"] | null}
 */
function messageOf({ press, repeats, name }) {
  if ("change" in press) return { is: "change", change: press.change, repeats: repeats ? name : undefined };
  if ("rules" in press) return { is: "rules", topic: press.rules };
  if ("search" in press) return { is: "search", question: press.search };
  return "phone" in press ? press.phone : null;
}

/** @param {Turn} next */
function turn(next) {
  if (!link.online && !next.tab && !next.closes) {
    say(page?.words.needs_table ?? "");
    return showLayers();
  }
  if (next.message.is === "speak") keep("language", next.message.language);
  link.turn(next);
  setTimeout(() => link.turns.includes(next) && show(), link.online ? SLOW : 0);
}
