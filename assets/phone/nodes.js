// Draws the host's nodes. Elements are kept from one page to the next wherever they can be, so that
// what is typed, focused, scrolled or zoomed stays as it is.

import { drawing, html, set } from "./dom.js";
import { SheetView } from "./sheet.js";

/** @import {ButtonNode, ChoiceNode, FieldNode, Fields, GroupNode, PageNode, Surroundings} from "./wire.js" */

/** @type {WeakMap<Element, {node: PageNode, json: string, sheet?: SheetView}>} */
const drawn = new WeakMap();

/** @type {Record<string, "header" | "main" | "footer" | "form" | undefined>} */
const TAGS = { header: "header", main: "main", footer: "footer", form: "form" };
/** A choice of more than this is a list that drops down. */
const MOST_BUTTONS = 4;

/** @param {PageNode} node Two nodes with one identity are the same thing, perhaps changed. */
function identity(node) {
  if (node.is === "group") return `${node.shape} ${node.name}`;
  return node.is === "button" || node.is === "sheet" ? `${node.is} ${node.name}` : JSON.stringify(node);
}

/**
 * @param {Element} parent
 * @param {PageNode[]} nodes
 * @param {Surroundings} around
 */
export function draw(parent, nodes, around) {
  const spare = Array.from(parent.children);
  const elements = nodes.map((node) => {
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
 * @param {PageNode} node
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
    case "button":
      return button(around);
    case "field":
      return field(node);
    case "choice":
      return choice(node);
    case "check":
      return html("label", { class: "tick" }, html("input", { type: "checkbox", name: node.field, value: 1 }), node.name);
    case "sheet":
      return html("div", { class: "sheet", role: "group", "aria-label": node.name });
  }
}

/**
 * @param {Element} element
 * @param {PageNode} node
 * @param {string} json
 * @param {Surroundings} around
 */
function update(element, node, json, around) {
  let sheet = drawn.get(element)?.sheet;
  if (node.is === "group") {
    set(element, { class: `${node.shape} ${node.ink ?? ""}` });
    draw(element, node.children, around);
    const covered = node.children.some((child) => child.is === "group" && child.shape === "dialog");
    if (node.shape === "page") for (const child of element.children) child.toggleAttribute("inert", covered && !child.matches(".dialog, .notice"));
  } else if (node.is === "button") {
    dress(element, node);
  } else if (node.is === "sheet") {
    sheet ??= new SheetView(element, node, around);
    sheet.update(node);
  }
  drawn.set(element, { node, json, sheet });
}

/** @param {GroupNode} node */
function group(node) {
  const tag = TAGS[node.shape];
  const role = node.shape === "dialog" ? "dialog" : node.name && !tag ? "group" : null;
  const element = html(tag ?? "div", { role, "aria-label": node.name });
  element.addEventListener("submit", (event) => event.preventDefault());
  return element;
}

/** @param {Surroundings} around */
function button(around) {
  const element = html("button", {});
  element.addEventListener("click", () => {
    const node = drawn.get(element)?.node;
    /** @type {Fields} */
    const fields = {};
    new FormData(element.form ?? undefined).forEach((value, name) => (fields[name] = String(value)));
    if (node?.is === "button") around.act(node.does, fields, node.primary);
  });
  return element;
}

/**
 * @param {Element} element
 * @param {ButtonNode} node
 */
function dress(element, node) {
  const label = node.label ? html("b", {}, node.label) : null;
  const detail = node.detail ? html("small", {}, node.detail) : null;
  set(element, {
    type: node.primary ? "submit" : "button",
    class: `${node.primary ? "primary" : ""} ${label ? "" : "symbol"} ${node.ink ?? "gold"}`,
    "aria-label": node.name,
    "aria-description": node.detail,
    "aria-pressed": node.selected,
    "aria-disabled": "say" in node.does || null,
    "data-tap": "tap" in node.does ? JSON.stringify(node.does.tap) : null,
  });
  element.replaceChildren(...(node.picture ? [drawing(node.picture, "")] : []), html("span", {}, label, detail));
}

/** @param {FieldNode} node */
function field({ field: name, name: label, value, placeholder, limit, stepper }) {
  // The telephone keypad is the one with a plus sign, for sums.
  const mode = stepper ? { inputmode: "tel", autocomplete: "off" } : {};
  const input = html("input", { name, value, placeholder, maxlength: limit, "aria-label": label, ...mode });
  if (!stepper) return html("label", { class: "choice" }, html("span", {}, label), input);
  /** @type {(sign: string, words: string, by: number) => Element} */
  const step = (sign, words, by) => {
    const element = html("button", { type: "button", class: "symbol", "aria-label": words }, sign);
    element.addEventListener("click", () => {
      const from = Number(input.value || Number(placeholder.replace("−", "-")) || 0);
      // A sum stays as it was typed, and grows by a term.
      if (Number.isNaN(from)) input.value += `${sign}1`;
      else input.value = String(Math.min(stepper.max, Math.max(stepper.min, from + by)));
    });
    return element;
  };
  return html("div", { class: "field" }, html("span", {}, label), step("−", stepper.less, -1), input, step("+", stepper.more, 1));
}

/** @param {ChoiceNode} node */
function choice({ field: name, name: label, options, chosen, by_words: byWords }) {
  if (byWords || options.length > MOST_BUTTONS) {
    const items = options.map((words, index) => html("option", { value: byWords ? words : index, selected: index === chosen || null }, words));
    if (chosen === null) items.unshift(html("option", { value: "" }));
    return html("label", { class: "choice" }, html("span", {}, label), html("select", { name, "aria-label": label }, ...items));
  }
  const radios = options.map((words, value) =>
    html("label", { class: "tick" }, html("input", { type: "radio", name, value, checked: value === chosen || null }), words),
  );
  const row = html("div", { class: "even" }, ...radios);
  return html("div", { class: "choice", role: "radiogroup", "aria-label": label }, html("span", {}, label), row);
}
