// What is typed into a form and not sent. It outlasts a look at another tab, a closed dialog and a reload.

import { keep, recall } from "./storage.js";

/** @import {Control, Fields} from "./wire.js" */

/**
 * Each draft is kept under its form's key. `step` is the step that waits for the form, if one does.
 * @type {Record<string, {fields: Fields, step: number | null}>}
 */
const drafts = recall("drafts") ?? {};

/** @param {HTMLFormElement} form */
function inputs(form) {
  return /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (form.querySelectorAll("input, select"));
}

/**
 * The fields that differ from what the host sent.
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
function changes(form) {
  /** @type {Fields} */
  const fields = {};
  for (const input of inputs(form)) {
    if (input instanceof HTMLSelectElement) {
      if (!input.selectedOptions[0]?.defaultSelected) fields[input.name] = input.value;
    } else if (input.type === "checkbox") {
      if (input.checked !== input.defaultChecked) fields[input.name] = input.checked ? input.value : "";
    } else if (input.type === "radio") {
      if (input.checked && !input.defaultChecked) fields[input.name] = input.value;
    } else if (input.value !== input.defaultValue) {
      fields[input.name] = input.value;
    }
  }
  return fields;
}

/**
 * A form's button lights up once there is something to send.
 * @param {HTMLFormElement} form
 */
function markChanged(form) {
  return form.toggleAttribute("data-changed", Object.keys(changes(form)).length > 0);
}

/**
 * @param {HTMLFormElement} form
 * @param {number | null} step The step on screen.
 */
export function remember(form, step) {
  const [key, fields] = [form.dataset.key ?? "", changes(form)];
  if (markChanged(form)) drafts[key] = { fields, step: form.dataset.awaited ? step : null };
  else delete drafts[key];
  keep("drafts", drafts);
}

/** @param {HTMLFormElement} form */
export function restore(form) {
  const fields = drafts[form.dataset.key ?? ""]?.fields ?? {};
  for (const input of inputs(form)) {
    const value = fields[input.name];
    if (value === undefined) continue;
    if (input instanceof HTMLInputElement && ["checkbox", "radio"].includes(input.type)) input.checked = input.value === value;
    else if (input.value !== value) {
      input.value = value;
      input.dispatchEvent(new Event("restored"));
    }
  }
  markChanged(form);
}

/** @param {string} key The key of a form whose tap the host has saved. */
export function forget(key) {
  delete drafts[key];
  keep("drafts", drafts);
  for (const form of document.forms) {
    if (form.dataset.key === key) {
      form.reset();
      for (const input of inputs(form)) input.dispatchEvent(new Event("restored"));
    }
    markChanged(form);
  }
}

/**
 * Whether a form that this step waits for has a draft that is not sent yet.
 * @param {number} step
 * @param {(string | undefined)[]} sent The keys of the forms that are on their way.
 */
export function isTyping(step, sent) {
  return Object.entries(drafts).some(([key, draft]) => draft.step === step && !sent.includes(key));
}

/**
 * The key of the form that a control sends, if it sends one.
 * @param {Control} control
 */
export function formSentBy({ press }) {
  return "tap" in press ? press.tap.Form?.key : undefined;
}

/**
 * What has been typed into a form, which need not be on screen.
 * @param {string | undefined} key
 * @returns {Fields}
 */
export function typedInto(key) {
  return drafts[key ?? ""]?.fields ?? {};
}

/**
 * All that a form on screen holds, changed or not.
 * @param {string} key
 * @returns {Fields}
 */
export function everyField(key) {
  const form = Array.from(document.forms).find(({ dataset }) => dataset.key === key);
  const now = new FormData(form);
  return Object.fromEntries(Array.from(form ? inputs(form) : [], ({ name }) => [name, String(now.get(name) ?? "")]));
}
