// Draws the host's nodes. Elements are kept from one page to the next wherever they can be, so that
// what is typed, focused, scrolled or zoomed stays as it is.

import { drawing, html, set } from "./dom.js";
import { formSentBy, typedInto } from "./drafts.js";
import { FramingView } from "./framing.js";
import { isSlip } from "./guard.js";
import { liveField, updateLiveField } from "./live.js";
import { plain } from "./parts.js";
import { row } from "./row.js";
import { SheetView } from "./sheet.js";

/** @import {ButtonNode, ChoiceNode, FieldNode, FilterNode, FormNode, GroupNode, PageNode, PlainNode, QuestionNode, Surroundings, WaitingTap} from "./wire.js" */

/** @type {WeakMap<Element, {node: PlainNode, json: string, sheet?: SheetView, framing?: FramingView}>} */
const drawn = new WeakMap();

/** @type {Record<string, "header" | "main" | "footer" | undefined>} */
const TAGS = { header: "header", main: "main", footer: "footer" };
/** A choice of more than this is a list that drops down. */
const MOST_BUTTONS = 4;

/** @param {PlainNode} node Two nodes with one identity are the same thing, perhaps changed. */
function identity(node) {
  if (node.is === "group") return `${node.shape} ${node.name}`;
  if (node.is === "form" || node.is === "live_field") return `${node.is} ${node.key}`;
  if (node.is === "sheet" || node.is === "framing") return `${node.is} ${node.photo} ${"print" in node ? node.name + node.print : ""}`;
  return node.is === "button" || node.is === "question" ? `${node.is} ${node.name}` : JSON.stringify(node);
}

/**
 * @param {Element} parent
 * @param {PageNode[]} nodes
 * @param {Surroundings} around
 */
export function draw(parent, nodes, around) {
  const spare = Array.from(parent.children);
  const elements = nodes.flatMap(plain).map((node) => {
    const [json, wanted] = [JSON.stringify(node), identity(node)];
    const same = spare.findIndex((old) => drawn.get(old)?.json === json);
    const index = same >= 0 ? same : spare.findIndex((old) => identity(drawn.get(old)?.node ?? node) === wanted);
    const element = index >= 0 ? spare.splice(index, 1)[0] : create(node, around);
    if (same < 0) update(element, node, json, around);
    return element;
  });
  spare.forEach((old) => old.remove());
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

/**
 * Draws the taps on photos that have no answer yet.
 * @param {Element} root
 * @param {WaitingTap[]} waiting
 */
export function showWaitingTaps(root, waiting) {
  for (const photo of root.querySelectorAll(".sheet.photo")) drawn.get(photo)?.sheet?.showWaiting(waiting);
}

/**
 * @param {PlainNode} node
 * @param {Surroundings} around
 * @returns {Element}
 */
function create(node, around) {
  switch (node.is) {
    case "text":
      return html(node.style === "title" ? "h1" : "p", { class: `${node.style} ${node.ink ?? ""}` }, node.text);
    case "picture":
      return drawing(node.picture, node.name);
    case "group":
      return group(node);
    case "form":
      return form(node);
    case "live_field":
      return liveField(node, around);
    case "filter":
      return filter(node);
    case "button":
      return button(around);
    case "field":
      if (node.input === "row") return row(node);
      if (node.input === "choice") return choice(node);
      if (node.input === "typed") return field(node);
      return html("label", { class: "tick" }, html("input", { type: "checkbox", name: node.field, value: 1, checked: node.ticked || null }), node.name);
    case "question":
      return search(node, around);
    case "marked":
      return html("p", { class: "body" }, ...node.runs.map(([run, matches]) => (matches ? html("mark", {}, run) : run)));
    case "sheet":
      return html("div", { class: node.anywhere ? "sheet photo" : "sheet", role: "group", "aria-label": node.name });
    case "framing":
      return html("div", { class: "framing" });
    case "photo":
      return photo(node, around);
    case "progress":
      return html("progress", { value: node.share });
  }
}

/**
 * @param {Element} element
 * @param {PlainNode} node
 * @param {string} json
 * @param {Surroundings} around
 */
function update(element, node, json, around) {
  let { sheet, framing } = drawn.get(element) ?? {};
  if (node.is === "group") {
    set(element, { class: `${node.shape} ${node.ink ?? ""}`, "data-beat": node.beat ?? null });
    if (node.beat && element instanceof HTMLElement) element.style.setProperty("--beat", String(node.beat));
    draw(element, node.children, around);
  } else if (node.is === "form") {
    draw(element, node.children, around);
  } else if (node.is === "live_field") {
    updateLiveField(element, node);
  } else if (node.is === "button") {
    dress(element, node);
  } else if (node.is === "sheet") {
    sheet ??= new SheetView(element, node, around);
    sheet.update(node);
  } else if (node.is === "framing") {
    framing ??= new FramingView(element, node, around);
    framing.update(node);
  }
  drawn.set(element, { node, json, sheet, framing });
}

/** @param {GroupNode} node */
function group(node) {
  const tag = TAGS[node.shape];
  const role = ["dialog", "drawer"].includes(node.shape) ? "dialog" : node.name && !tag ? "group" : null;
  return html(tag ?? "div", { role, "aria-label": node.name });
}

/** @param {string} key */
function formId(key) {
  return key.replaceAll(" ", "_");
}

/** @param {FormNode} node */
function form({ key, name, awaited }) {
  const element = html("form", { id: formId(key), class: "form", "aria-label": name, "data-key": key, "data-awaited": awaited || null });
  element.addEventListener("submit", (event) => event.preventDefault());
  return element;
}

/** @param {FilterNode} node */
function filter({ name }) {
  const input = html("input", { type: "search", placeholder: name, "aria-label": name, autocomplete: "off" });
  input.addEventListener("input", () => {
    const query = input.value.trim().toLowerCase();
    for (const choice of input.nextElementSibling?.children ?? []) {
      choice.toggleAttribute("hidden", !choice.ariaLabel?.toLowerCase().includes(query));
    }
  });
  return input;
}

/**
 * @param {QuestionNode} node
 * @param {Surroundings} around
 */
function search({ name, value }, around) {
  const input = html("input", { type: "search", value, placeholder: name, "aria-label": name, autocomplete: "off" });
  input.addEventListener("input", () => around.act({ press: { search: input.value } }, {}));
  return input;
}

/** @param {Surroundings} around */
function button(around) {
  const element = html("button", {});
  element.addEventListener("click", (event) => {
    const node = drawn.get(element)?.node;
    if (node?.is !== "button" || isSlip(event, element, node.repeats ?? false)) return;
    around.act(node, typedInto(formSentBy(node)));
  });
  return element;
}

/**
 * @param {Element} element
 * @param {ButtonNode} node
 */
function dress(element, node) {
  const sends = formSentBy(node);
  const label = node.label ? html("b", {}, node.label) : null;
  const detail = node.detail ? html("small", {}, node.detail) : null;
  detail?.style.setProperty("--letters", String(Math.max(...(node.detail ?? "").split(" ").map((word) => word.length))));
  const looks = [node.primary && "primary", !label && "symbol", node.follows_on && "follows", node.undoes && "follows", node.ink ?? "gold"];
  set(element, {
    // Enter in a field presses its form's first button of this type, which must not be one of several choices.
    type: sends && node.primary ? "submit" : "button",
    form: sends && formId(sends),
    class: looks.filter(Boolean).join(" "),
    "aria-label": node.name,
    "aria-description": node.blocked ?? node.detail,
    "aria-pressed": node.chosen,
    "aria-disabled": node.blocked ? true : null,
    "data-tap": "tap" in node.press ? JSON.stringify(node.press.tap) : null,
    "data-field": node.sets?.[0],
    "data-value": node.sets?.[1],
  });
  element.replaceChildren(...(node.picture ? [drawing(node.picture, "")] : []), html("span", {}, label, detail));
}

/** @param {FieldNode} node */
function field({ field: name, name: label, value, placeholder, limit, stepper }) {
  // The telephone keypad is the one with a plus sign, for sums.
  const mode = stepper ? { inputmode: "tel", autocomplete: "off" } : {};
  const input = html("input", { name, value, placeholder, maxlength: limit, "aria-label": label, ...mode });
  if (!stepper) return html("label", { class: "choice" }, html("span", {}, label), input);
  /** @type {(symbol: string, words: string, change: () => string) => Element} */
  const key = (symbol, words, change) => {
    const element = html("button", { type: "button", class: "symbol", "aria-label": words }, symbol);
    element.addEventListener("click", () => {
      input.value = change();
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return element;
  };
  /** @type {(sign: string, words: string, by: number) => Element} */
  const step = (sign, words, by) =>
    key(sign, words, () => {
      const from = Number(input.value || Number(placeholder.replace("−", "-")) || 0);
      // A sum stays as it was typed, and grows by a term.
      return Number.isNaN(from) ? `${input.value}${sign}1` : String(Math.min(stepper.max, Math.max(stepper.min, from + by)));
    });
  // On an iPhone that keypad has no minus sign. This key turns the sign of the last term.
  const turn = () => {
    input.focus();
    return input.value.replace(/([-−+]?)(\d*)$/, (_, sign, digits, at) => (sign && sign !== "+" ? (at ? "+" : "") : "-") + digits);
  };
  const sign = stepper.sign ? [key("±", stepper.sign, turn)] : [];
  return html("div", { class: "field" }, html("span", {}, label), ...sign, step("−", stepper.less, -1), input, step("+", stepper.more, 1));
}

/** @param {ChoiceNode} node */
function choice({ field: name, name: label, options, chosen }) {
  if (options.length > MOST_BUTTONS) {
    const items = options.map(([value, words]) => html("option", { value, selected: value === chosen || null }, words));
    if (!chosen) items.unshift(html("option", { value: "", selected: true }));
    return html("label", { class: "choice" }, html("span", {}, label), html("select", { name, "aria-label": label }, ...items));
  }
  const radios = options.map(([value, words]) =>
    html("label", { class: "tick" }, html("input", { type: "radio", name, value, checked: value === chosen || null }), words),
  );
  const row = html("div", { class: "even" }, ...radios);
  return html("div", { class: "choice", role: "radiogroup", "aria-label": label }, html("span", {}, label), row);
}

/**
 * @param {import("./wire.js").PhotoNode} node
 * @param {Surroundings} around
 */
function photo({ name, photo: src, subject, offer }, around) {
  const picture = html("img", { src, alt: name });
  if (!offer) return html("div", { class: `snapshot ${subject}` }, picture);
  const element = html("button", { type: "button", class: `snapshot ${subject}`, "aria-label": offer.name }, picture);
  element.addEventListener("click", (event) => {
    if (!isSlip(event, element, false)) around.act(offer, {});
  });
  return element;
}
