// A field whose every keystroke goes to the host, as a tap.
import { html, set } from "./dom.js";

/** @import {Fields, LiveFieldNode, Surroundings} from "./wire.js" */

/** @param {ParentNode} parent */
function inputs(parent) {
  return Array.from(/** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll(".live input")));
}

/**
 * @param {LiveFieldNode} node
 * @param {Surroundings} around
 */
export function liveField({ key, name, press }, around) {
  // The telephone keypad is the one with a plus sign, for sums.
  const input = html("input", { name: key, inputmode: "tel", enterkeyhint: "next", autocomplete: "off" });
  input.addEventListener("input", () => around.act({ press, name, sets: [key, input.value], typed: true }, { text: input.value }));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    const all = inputs(input.closest(".dialog, .main") ?? document);
    const next = all[all.indexOf(input) + 1];
    if (next) next.focus();
    else input.blur();
  });
  return html("label", { class: "live" }, html("span", {}), input, html("small", { role: "alert" }));
}

/**
 * @param {Element} element
 * @param {LiveFieldNode} node
 */
export function updateLiveField(element, { name, label, value, known, example, limit, error, is_optional }) {
  const [words, input, flaw] = element.children;
  words.textContent = label;
  flaw.textContent = error;
  const looks = { class: known === null ? null : "known", "aria-invalid": error ? true : null, required: (known === null && !is_optional) || null };
  set(input, { value, placeholder: known ?? example, maxlength: limit, "aria-label": name, ...looks });
}

/**
 * Gives each field the host's text, unless a keystroke of its own is still on the way.
 * @param {Element} root
 * @param {Fields} ahead The fields as the taps so far will leave them.
 */
export function showTyped(root, ahead) {
  for (const input of inputs(root)) {
    const text = ahead[input.name] ?? input.defaultValue;
    if (input.value === text) continue;
    input.value = text;
    input.scrollLeft = input.scrollWidth;
  }
}

/**
 * Brings the first field into view that is blank or cannot be read.
 * @param {Element} root
 */
export function showLacking(root) {
  const isLacking = (/** @type {HTMLInputElement} */ input) => input.ariaInvalid || input.validity.valueMissing;
  inputs(root).find((input) => !input.closest("[inert]") && isLacking(input))?.scrollIntoView({ block: "center" });
}
