// Tells a tap from a slip: the second half of a double tap, or a tap on a place whose meaning has
// only just changed.

/** In milliseconds. Nobody reads a new button and taps it this fast. */
const TOO_SOON = 400;

/** @type {{at: number, places: {box: DOMRect, meaning: string}[]}[]} Where the buttons were, before each recent change. */
let earlier = [];
let last = { at: -Infinity, meaning: "" };

/**
 * What a button means: its own name and state, within the named things around it.
 * @param {Element} button
 */
function meaningOf(button) {
  const parts = [button.ariaPressed, button.matches(".primary") ? document.body.dataset.step : ""];
  for (let part = /** @type {Element | null} */ (button); part; part = part.parentElement) parts.push(part.ariaLabel);
  return parts.filter(Boolean).join("|");
}

/** Call before the page changes. */
export function notePlaces() {
  const at = performance.now();
  const top = document.querySelector(".dialog, .drawer[data-open]") ?? document;
  const buttons = [...document.querySelectorAll(".notice button, #toast button"), ...top.querySelectorAll("footer button"), ...top.querySelectorAll("button")];
  const places = buttons.map((button) => ({ box: button.getBoundingClientRect(), meaning: meaningOf(button) }));
  earlier = [...earlier.filter((change) => at - change.at < TOO_SOON), { at, places }];
}

/**
 * The button that was under a tap until a moment ago. A press by keyboard has no place, so it finds none.
 * @param {MouseEvent} event
 */
export function formerButton({ clientX: x, clientY: y, detail }) {
  const change = earlier.find((change) => detail > 0 && performance.now() - change.at < TOO_SOON);
  return change?.places.find(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

/**
 * @param {MouseEvent} event
 * @param {Element} button
 * @param {boolean} repeats Two quick taps on it mean it twice.
 */
export function isSlip(event, button, repeats) {
  const [at, meaning] = [performance.now(), meaningOf(button)];
  const before = formerButton(event);
  if (before && before.meaning !== meaning) return true;
  if (!repeats && last.meaning === meaning && at - last.at < TOO_SOON) return true;
  last = { at, meaning };
  return false;
}
