// A printed row: its spaces as they are printed, its text, and a button for each value. The text has a
// word for each space, and is edited as `src/screens/row.rs` does it.

import { drawing, html } from "./dom.js";

/** @import {RowNode} from "./wire.js" */

/** @param {RowNode} node */
export function row(node) {
  const pictures = new Map(node.pictures);
  const [[unknown, unknownPicture]] = node.pictures;
  const attributes = { name: node.field, value: node.value, maxlength: 200, autocomplete: "off", "aria-label": node.name };
  const input = html("input", { ...attributes, placeholder: node.typed, hidden: node.typed ? null : true });
  const spaces = html("div", { class: "spaces printed" });
  let place = 0;

  const words = () =>
    input.value
      .split(/[ ,;]+/)
      .filter(Boolean)
      .flatMap((word) => (!pictures.has(word) && /^\d+$/.test(word) ? [...word] : [word]));

  function drawSpaces() {
    const held = words();
    const shown = node.open_ended ? node.places.slice(0, held.length + 1) : node.places;
    const space = (/** @type {[string, string]} */ [caption, name], /** @type {number} */ nth) => {
      const isPast = node.open_ended && nth === held.length;
      const picture = isPast ? { ...unknownPicture, svg: "" } : (pictures.get(held[nth]) ?? unknownPicture);
      const element = html("button", { type: "button", class: "symbol gold", "aria-label": name, "aria-pressed": nth === place }, drawing(picture, ""), html("small", {}, caption));
      element.addEventListener("click", () => {
        place = nth;
        drawSpaces();
      });
      return element;
    };
    spaces.replaceChildren(...shown.map(space));
  }

  function startOver() {
    const held = words();
    place = held.includes(unknown) ? held.indexOf(unknown) : held.length % node.places.length;
    drawSpaces();
  }

  /** @param {string[]} held */
  function write(held) {
    input.value = held.join(" ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {[string, string]} key */
  function button([word, name]) {
    const face = node.typed ? word : drawing(pictures.get(word) ?? unknownPicture, "");
    const element = html("button", { type: "button", class: "symbol", "aria-label": name }, face);
    element.addEventListener("click", () => {
      const [held, at] = [words(), place];
      if (at >= node.places.length) return;
      while (held.length < at) held.push(unknown);
      held[at] = word;
      write(held);
      place = at + 1;
      drawSpaces();
    });
    return element;
  }

  const rub = html("button", { type: "button", class: "symbol", "aria-label": node.rub[0] }, drawing(node.rub[1], ""));
  rub.addEventListener("click", () => write(words().slice(0, -1)));
  for (const event of ["input", "restored"]) input.addEventListener(event, startOver);
  startOver();
  const keys = html("div", { class: "spaces" }, ...node.buttons.map(button), rub);
  const heading = html("div", { class: "field" }, html("span", {}, node.name), input);
  spaces.classList.toggle("growing", node.open_ended);
  return html("div", { class: "printed-row", role: "group", "aria-label": node.name }, heading, spaces, keys);
}
